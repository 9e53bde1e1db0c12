import {
  type Command,
  type CommandResult,
  explainResult,
  type RunOptions,
  succeeded,
  toArgv,
} from "@patchproof/command-runner";
import type { Confinement, Host, Sandbox, View } from "@patchproof/workspace";
import { mountArguments } from "./layout.js";
import { type Loopback, openLoopback } from "./loopback.js";
import { openOverlays, tryOverlay } from "./overlay.js";
import { PathResolver } from "./path-resolver.js";

const ENV = "/usr/bin/env";
// With a namespace for cgroups too, theirs would seem mounted from above their root, and Java would throw on that.
const NAMESPACES = ["--unshare-user-try", "--unshare-ipc", "--unshare-pid", "--unshare-uts"];
// Root would otherwise keep its capabilities, and could mount the system writable again.
const ISOLATION = [...NAMESPACES, "--cap-drop", "ALL", "--die-with-parent"];
const SIGNALS = "INT,TERM,HUP";

interface BubblewrapOptions {
  /**
   * Mounts large environments and checkouts under their workspaces, where the kernel allows it, in place of copying and
   * scanning them. Their files can then be reached only through a workspace's own methods, and not by their paths.
   */
  readonly overlay?: boolean;
}

/** What the trial found. */
interface Abilities {
  readonly program: string;
  readonly gentle: boolean;
  readonly root: boolean;
  readonly resolver: PathResolver;
}

/** Confinement by Linux namespaces. It needs the `bwrap` program, and no privileges. */
export function bubblewrap(options: BubblewrapOptions = {}): Sandbox {
  const tried = new WeakMap<Host, ReturnType<Sandbox["prepare"]>>();
  return {
    prepare(host) {
      const outcome = tried.get(host) ?? tryOut(host, options);
      tried.set(host, outcome);
      return outcome;
    },
  };
}

async function tryOut(host: Host, { overlay }: BubblewrapOptions): ReturnType<Sandbox["prepare"]> {
  // By its full path: the PATH of a workspace starts with a folder that an agent can write to.
  const program = (await host.exec({ shell: "command -v bwrap" }, { timeoutMs: 60_000 })).stdout.text.trim();
  if (!program.startsWith("/"))
    return { problem: "bubblewrap is not installed.", hint: "On Linux, install the package bubblewrap." };
  const trial = await host.exec(
    [
      program,
      ...ISOLATION,
      "--unshare-net",
      "--ro-bind",
      "/",
      "/",
      "--proc",
      "/proc",
      "--dev",
      "/dev",
      "id",
      "-u",
    ],
    { timeoutMs: 60_000 },
  );
  if (!succeeded(trial)) {
    return {
      problem: `bubblewrap ${explainResult(trial, 2).replaceAll("\n", ": ")}.`,
      hint: "It needs user namespaces, which containers and some AppArmor profiles forbid.",
    };
  }
  const gentle = succeeded(
    await host.exec([ENV, `--default-signal=${SIGNALS}`, "true"], { timeoutMs: 60_000 }),
  );
  const root = trial.stdout.text.trim() === "0";
  const abilities = { program, gentle, root, resolver: new PathResolver(host) };
  return { ...confinement(host, abilities), ...(overlay && { mountOverlays: overlaysOn(host, abilities) }) };
}

function overlaysOn(host: Host, abilities: Abilities): Confinement["mountOverlays"] {
  let tried: ReturnType<typeof tryOverlay> | undefined;
  return async (overlays, workDir) => {
    const mounted = (await (tried ??= tryOverlay(host))) ?? (await openOverlays(host, overlays, workDir));
    if ("problem" in mounted) return mounted;
    const inside = { ...host, exec: mounted.exec };
    const resolver = abilities.resolver.through(inside);
    return { ...mounted, confinement: confinement(inside, { ...abilities, resolver }) };
  };
}

function confinement(host: Host, { program, gentle, root, resolver }: Abilities): Confinement {
  // A polite signal would end bwrap, and with it the command, at once. So bwrap ignores it, and the command does not.
  const [outer, inner] = gentle
    ? [
        [ENV, `--ignore-signal=${SIGNALS}`],
        [ENV, `--default-signal=${SIGNALS}`],
      ]
    : [[], [ENV]];

  async function exec(
    command: Command,
    options: RunOptions,
    view: View,
    loopback?: Loopback,
  ): Promise<CommandResult> {
    const argv = toArgv(command) ?? [];
    const [name = ""] = argv;
    // It cannot start, and the host says why.
    if (name === "") return host.exec(command, options);
    const places = await resolver.resolve(view, view.showProgram ? argv : [], options.env?.PATH ?? "");
    const result = await host.exec(
      [
        ...[...outer, ...(loopback?.enter ?? []), program, ...ISOLATION],
        ...(view.network || loopback ? [] : ["--unshare-net"]),
        ...mountArguments(places),
        ...[...(loopback?.replaced ?? [])].flatMap(([path, source]) => ["--ro-bind", source, path]),
        ...Object.entries(view.variables ?? {}).flatMap((variable) => ["--setenv", ...variable]),
        // Root's tar restores the owners of files, which takes a capability.
        ...(root ? ["--setenv", "TAR_OPTIONS", "--no-same-owner"] : []),
        ...["--chdir", options.cwd ?? "/", "--", ...inner, "--"],
        ...(name.includes("=") ? ["/bin/sh", "-c", 'exec "$@"', "sh"] : []),
        ...argv,
      ],
      { ...options, cwd: "/" },
    );
    return withStartFailure(result, name);
  }

  return {
    exec,
    async shareLoopback(hostNames = []) {
      const loopback = await openLoopback(host, program, hostNames);
      let isConnected = false;
      return {
        exec: (command, options, view) =>
          exec(command, options, view, view.network && !isConnected ? undefined : loopback),
        async connect(route) {
          await loopback.connect(route);
          isConnected = true;
        },
        close: loopback.close,
      };
    },
  };
}

/** A command that never started looks the same as it does outside a sandbox. */
function withStartFailure(result: CommandResult, name: string): CommandResult {
  const { outcome, stdout, stderr } = result;
  const complaint = stderr.text.trim();
  if (outcome.kind !== "exited" || stdout.bytes > 0 || complaint.includes("\n")) return result;
  const failed = (code: string, message: string): CommandResult => ({
    ...result,
    outcome: { kind: "spawn_failed", code, message },
    stderr: { ...stderr, text: "" },
  });
  if (outcome.exitCode === 1 && complaint.startsWith("bwrap: ")) return failed("EINVAL", complaint);
  if (!/^(\/usr\/bin\/)?env: /.test(complaint) || !complaint.includes(name)) return result;
  if (outcome.exitCode === 127) return failed("ENOENT", `${name} was not found`);
  return outcome.exitCode === 126 ? failed("EACCES", `${name} is not executable`) : result;
}
