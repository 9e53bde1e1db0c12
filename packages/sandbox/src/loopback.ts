import { PassThrough } from "node:stream";
import { explainResult } from "@patchproof/command-runner";
import { PatchproofError } from "@patchproof/errors";
import type { Host } from "@patchproof/workspace";

/** Prints what is needed to join its namespaces, and keeps them until its input ends, as it does when we die. */
const HOLD = `nsenter=$(command -v nsenter) || { echo "nsenter is not installed" >&2; exit 1; }
printf '%s\\n' "$nsenter" "$(command -v readlink)" $$ "$(readlink /proc/$$/ns/net)" && exec cat >/dev/null`;
const HOLD_LINES = 4;

/**
 * Should the holder have died, its id may be that of a process which has the machine's network. This runs outside
 * the sandbox, with a PATH that an agent can write to, so it names each program by its full path.
 */
const ENTER = `nsenter=$1 readlink=$2 holder=$3 namespace=$4; shift 4
[ "$("$readlink" "/proc/$holder/ns/net")" = "$namespace" ] || { echo "bwrap: the workspace's loopback is gone" >&2; exit 1; }
exec "$nsenter" --target "$holder" --user --net --preserve-credentials -- "$@"`;

export interface Loopback {
  /** What goes before a command so that it has this loopback, and no other network. */
  readonly enter: readonly string[];
  readonly close: () => Promise<void>;
}

/** A network namespace that outlasts single commands. It takes no privileges, since it is in a user namespace of ours. */
export async function openLoopback(host: Host, bwrap: string): Promise<Loopback> {
  const stdin = new PassThrough();
  let printed = "";
  let onReady: (lines: string[]) => void;
  const ready = new Promise<string[]>((resolve) => (onReady = resolve));
  const namespaces = ["--unshare-user", "--unshare-net", "--cap-drop", "ALL", "--die-with-parent"];
  const ended = host.exec([bwrap, ...namespaces, "--dev-bind", "/", "/", "/bin/sh", "-c", HOLD], {
    cwd: "/",
    stdin,
    onStdout(chunk) {
      const lines = (printed += chunk.toString()).split("\n");
      if (lines.length > HOLD_LINES) onReady(lines.slice(0, HOLD_LINES));
    },
  });
  const holder = await Promise.race([ready, ended]);
  if (!Array.isArray(holder))
    throw new PatchproofError(
      "SANDBOX_UNAVAILABLE",
      `No loopback can be shared: bubblewrap ${explainResult(holder, 2)}`,
      {
        hint: "It takes user namespaces, and the nsenter program of util-linux.",
      },
    );
  return {
    enter: ["/bin/sh", "-c", ENTER, "sh", ...holder],
    async close() {
      stdin.end();
      await ended;
    },
  };
}
