import { randomBytes } from "node:crypto";
import {
  allowedEnvironment,
  type CommandResult,
  findSecrets,
  quoteWord,
  runCommand,
  succeeded,
  toArgv,
} from "@patchproof/command-runner";
import type { Host } from "@patchproof/workspace";
import { filesThroughShell } from "@patchproof/workspace/kit";
import type { Connection } from "./connection.js";
import * as scripts from "./scripts.js";
import { fromNative, isInTemp, toNative } from "./windows/native-paths.js";
import { withWindowsVariables } from "./windows/variables.js";

/** The box as a host. Commands get the allow-listed part of its user's environment, and nothing of this machine's. */
export function sshHost(connection: Connection): Host {
  const { root, nativeRoot, destination, login } = connection;
  const gitBash = nativeRoot === undefined ? undefined : { root, nativeRoot };
  const forBox = (text: string): string => (gitBash ? toNative(text, gitBash) : text);
  // Scripts start with no variables, and there they need these two to end Windows' own processes.
  const prelude = gitBash ? `MSYSTEM=MSYS PATH=${quoteWord(connection.env.PATH ?? "")}\n` : "";

  const exec: Host["exec"] = async (command, options) => {
    const argv = (toArgv(command) ?? []).map(forBox);
    // It cannot start anywhere, and the runner says why.
    if (!argv[0]) return runCommand(command);
    const id = randomBytes(8).toString("hex");
    const own = Object.fromEntries(
      Object.entries({ ...allowedEnvironment(connection.env), ...options.env }).filter(
        (entry): entry is [string, string] => entry[1] !== undefined,
      ),
    );
    const env = gitBash ? withWindowsVariables(own, connection.env) : own;
    const send = (name: string): Promise<CommandResult> =>
      connection.run(prelude + scripts.signal(root, id, name), { timeoutMs: 30_000 });
    const result = await connection.run(prelude + scripts.command(root, id, argv, options.cwd ?? root, env), {
      ...options,
      secrets: [...(options.secrets ?? []), ...findSecrets(env)],
      onStop: (signal) => void send(signal.slice("SIG".length)),
    });
    const { outcome, stderr } = result;
    const notStarted = (code: string, message: string): CommandResult => ({
      ...result,
      outcome: { kind: "spawn_failed", code, message },
      stderr: { ...stderr, text: "" },
    });
    // 255 is what ssh exits with when it fails, but a command may too.
    if (outcome.kind !== "exited" || outcome.exitCode === 255) {
      const reached = succeeded(await send("KILL")) && !connection.lost;
      if (!reached && outcome.kind === "exited")
        return notStarted("ECONNRESET", `connection lost to ${destination}`);
    }
    // PowerShell's profile and wsl.exe often have warnings of their own, which come first.
    const said = login.shell === "posix" ? stderr.text : /[^\n\0]*\n$/.exec(stderr.text.slice(-100))?.[0];
    if (said === `${scripts.NOT_STARTED}ENOENT\n`)
      return notStarted("ENOENT", `${argv[0]} was not found on ${destination}`);
    if (said === `${scripts.NOT_STARTED}ENOTDIR\n`)
      return notStarted("ENOTDIR", `the folder ${options.cwd ?? ""} does not exist`);
    return result;
  };

  const { sh, exists, readFile, writeFile } = filesThroughShell(exec, `on ${destination}`);
  return {
    env: connection.env,
    onWindowsDrive:
      gitBash !== undefined ||
      (connection.env.WSL_DISTRO_NAME !== undefined && /^(\/mnt)?\/[a-z]\//.test(root)),
    exec,
    exists,
    async readFile(path, options) {
      const content = await readFile(path, options);
      return content && gitBash && isInTemp(path, gitBash) ? fromNative(content, gitBash) : content;
    },
    writeFile: (path, data, options) =>
      writeFile(path, typeof data === "string" ? forBox(data) : data, options),
    async makeTempDir(prefix, folders) {
      const path = `${root}/${prefix}${randomBytes(3).toString("hex")}`;
      await sh('mkdir "$@"', [path, ...folders.map((folder) => `${path}/${folder}`)]);
      return path;
    },
    remove: (path) =>
      sh(scripts.REMOVE, [path]).then(
        () => ({ removed: true }),
        (error: unknown) => ({
          removed: false,
          reason: `Could not remove ${path}: ${(error as Error).message}`,
        }),
      ),
  };
}
