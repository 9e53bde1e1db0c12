import { realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { PassThrough, type Readable } from "node:stream";
import {
  causeOf,
  type CommandResult,
  explainResult,
  runCommand,
  type RunOptions,
} from "@patchproof/command-runner";
import { PatchproofError } from "@patchproof/errors";
import type { Cleanup } from "@patchproof/workspace";
import { localHost } from "@patchproof/workspace/kit";
import type { DevboxOptions } from "./options.js";
import { asOneLine, BOOTSTRAP, CLEAN_BOOTSTRAP, keeper } from "./scripts.js";

const BEAT_MS = 5000;
const PATIENCE_S = 60;
/** sshd allows ten sessions on a connection unless told otherwise. */
const SESSIONS = 8;
const FLAGS = [
  "BatchMode=yes",
  "ControlPersist=no",
  "RemoteCommand=none",
  "LogLevel=ERROR",
  "ConnectTimeout=20",
  "ServerAliveInterval=10",
];

/** Runs a script there. All else about the connection comes from the user's ssh config. */
export function ssh(
  destination: string,
  { sshConfig }: DevboxOptions,
  flags: readonly string[],
  script: string,
  options: RunOptions & { clean?: boolean },
): Promise<CommandResult> {
  const stdin = new PassThrough();
  stdin.write(asOneLine(script));
  const input = options.stdin;
  if (input === undefined || typeof input === "string" || input instanceof Uint8Array) stdin.end(input);
  else input.on("error", () => stdin.end()).pipe(stdin);
  const config = sshConfig === undefined ? [] : ["-F", sshConfig];
  const argv = [
    "ssh",
    "-T",
    ...config,
    ...FLAGS.flatMap((flag) => ["-o", flag]),
    ...flags,
    "--",
    destination,
    options.clean ? CLEAN_BOOTSTRAP : BOOTSTRAP,
  ];
  // A ProxyCommand may need any of the user's variables.
  return runCommand(argv, { ...options, cwd: undefined, env: process.env, stdin });
}

interface Master {
  readonly socket: string;
  readonly input: PassThrough;
  readonly ready: Promise<string>;
  readonly ended: Promise<CommandResult>;
  busy: number;
}

/** A session on one box: a folder there that lasts as long as the connection, which commands share. */
export class Connection {
  readonly destination: string;
  root = "";
  env: Readonly<Record<string, string>> = {};
  lost = false;
  readonly #options: DevboxOptions;
  /** A socket's path may have about 100 bytes, ssh adds 17 to it, and it expands a `%`. */
  readonly #local = localHost(/^[ -$&-~]{1,55}$/.test(realpathSync(tmpdir())) ? tmpdir() : "/tmp");
  readonly #masters: Master[] = [];
  readonly #stop = new AbortController();
  #sockets = "";
  #beat: NodeJS.Timeout | undefined;

  constructor(destination: string, options: DevboxOptions) {
    this.destination = destination;
    this.#options = options;
  }

  async open(signal: AbortSignal | undefined): Promise<this> {
    this.#sockets = await this.#local.makeTempDir("patchproof-", []);
    const cancel = (): void => this.#stop.abort();
    signal?.addEventListener("abort", cancel);
    try {
      const first = this.#addMaster(keeper(this.#options.dir, PATIENCE_S));
      const [greeting, root = "", ...variables] = (await first.ready).split("\0");
      if (greeting !== "ready") {
        throw new PatchproofError(
          "DEVBOX_UNFIT",
          `The shell on ${this.destination} prints text as it starts.`,
          { hint: "Keep its start-up files silent for commands, as scp needs too." },
        );
      }
      this.root = root;
      this.env = Object.fromEntries(
        variables
          .filter((entry) => /^\w+=/.test(entry))
          .map((entry) => entry.split(/=(.*)/s, 2) as [string, string]),
      );
      this.#beat = setInterval(() => first.input.write("\n"), BEAT_MS).unref();
      void first.ended.then(() => (this.lost = true));
      return this;
    } catch (error) {
      await this.close();
      throw error;
    } finally {
      signal?.removeEventListener("abort", cancel);
    }
  }

  async run(
    script: string,
    options: RunOptions & { stdin?: string | Uint8Array | Readable },
  ): Promise<CommandResult> {
    const master =
      this.#masters.find(({ busy }) => busy < SESSIONS) ??
      this.#addMaster("printf '\\0end of environment\\0'; cat");
    master.busy++;
    try {
      // If it did not come up, ssh connects by itself, or says why it cannot.
      await master.ready.catch(() => undefined);
      const flags = ["-S", master.socket, "-o", "ControlMaster=no", "-o", "ClearAllForwardings=yes"];
      return await ssh(this.destination, this.#options, flags, script, { ...options, clean: true });
    } finally {
      master.busy--;
    }
  }

  /** Has the box end the session's processes and remove its folder, and says whether it confirmed that. */
  async close(): Promise<Cleanup> {
    clearInterval(this.#beat);
    for (const { input } of this.#masters) input.end();
    const impatience = setTimeout(() => this.#stop.abort(), 5 * 60_000);
    const [first] = await Promise.all(this.#masters.map(({ ended }) => ended));
    clearTimeout(impatience);
    await this.#local.remove(this.#sockets);
    if (first?.stdout.text.endsWith("removed\n")) return { removed: true };
    return {
      removed: false,
      reason: `${this.destination} did not confirm that ${this.root} is gone. It clears up by itself when a connection drops; \`patchproof gc\` makes sure.`,
    };
  }

  #addMaster(script: string): Master {
    const [socket, input] = [`${this.#sockets}/${this.#masters.length}`, new PassThrough()];
    let output = "";
    let onReady: (text: string) => void;
    const announced = new Promise<string>((resolve) => (onReady = resolve));
    const ended = ssh(this.destination, this.#options, ["-o", "ControlMaster=yes", "-S", socket], script, {
      stdin: input,
      signal: this.#stop.signal,
      onStdout(chunk) {
        output += chunk.toString();
        if (output.includes("\0end of environment\0")) onReady(output);
      },
    });
    const failed = ended.then((result): never => {
      const why = explainResult({ ...result, stdout: { ...result.stdout, text: "" } }, 4);
      const unfit =
        result.outcome.kind === "spawn_failed" ||
        (result.outcome.kind === "exited" && result.outcome.exitCode === 1);
      throw new PatchproofError(unfit ? "DEVBOX_UNFIT" : "SSH_FAILED", `ssh ${this.destination} ${why}`, {
        hint: `Check that \`ssh ${this.destination} git --version\` works without a prompt.`,
        cause: causeOf(result),
      });
    });
    const master = { socket, input, ready: Promise.race([announced, failed]), ended, busy: 0 };
    this.#masters.push(master);
    return master;
  }
}
