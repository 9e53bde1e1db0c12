import { type Command, type CommandResult, type RunOptions, toArgv } from "@patchproof/command-runner";
import type { Host, Overlay } from "@patchproof/workspace";
import { hold } from "@patchproof/workspace/kit";

/** Only root may call `mount`, so it is root in a first namespace, and the user again in a second one inside that. */
const AS_ROOT = ["unshare", "--user", "--map-root-user", "--mount"];

/**
 * Folders are named by descriptors, since mount options cannot hold every path. Without `volatile`, each unmount would
 * wait until all of the disk's pending writes are done.
 */
const MOUNT = `work=$1; shift
nsenter=$(command -v nsenter) || { echo "nsenter is not installed" >&2; exit 1; }
read -r _ uid _ </proc/self/uid_map; read -r _ gid _ </proc/self/gid_map
rm -rf -- "$work"
while [ $# -gt 0 ]; do
  mkdir -p -- "$work/$#"
  lower=/proc/self/fd/3; [ -z "$3" ] || lower=$lower:/proc/self/fd/4
  mount -n -i -c -t overlay -o userxattr,volatile,lowerdir=$lower,upperdir=/proc/self/fd/5,workdir=/proc/self/fd/6 \\
    overlay "$1" 3<"$2" 4<"\${3:-/}" 5<"$1" 6<"$work/$#"
  shift 3
done
exec unshare --map-user="$uid" --map-group="$gid" --mount /bin/sh -c 'printf "%s\\n" "$0" $$; read -r _' "$nsenter"`;

/** A file system without extended attributes takes the mount, and fails only at this. */
const TRIAL = 'rm -r folder && mkdir folder && [ ! -e folder/file ] && echo "it works"';

const GONE = `echo "bwrap: the workspace's overlay is gone" >&2; exit 1`;

/** This machine as it looks with the overlays. */
interface Namespace {
  readonly exec: Host["exec"];
  readonly close: () => Promise<void>;
}

interface Problem {
  readonly problem: string;
}

/**
 * Mounts the overlays once, for all commands to join. Bubblewrap's own `--overlay` would mount them for each command,
 * and two commands that run at once would then not see each other's writes.
 */
export async function openOverlays(
  host: Host,
  overlays: readonly Overlay[],
  workDir: string,
): Promise<Namespace | Problem> {
  const folders = overlays.flatMap(({ at, under: [top = "", bottom = ""] }) => [at, top, bottom]);
  const holder = await hold(host, [...AS_ROOT, "/bin/sh", "-ec", MOUNT, "sh", workDir, ...folders], 2);
  if ("problem" in holder) return { problem: `Mounting an overlay ${holder.problem.replaceAll("\n", ": ")}` };
  const [nsenter = "", id = ""] = holder.lines;
  const enter = [nsenter, "--target", id, "--user", "--mount", "--preserve-credentials", "--"];
  return {
    close: holder.release,
    exec(command: Command, options: RunOptions): Promise<CommandResult> {
      // Its id may be another process's by now.
      if (holder.hasEnded()) return host.exec({ shell: GONE }, { ...options, cwd: "/" });
      const argv = toArgv(command);
      if (!argv?.[0]) return host.exec(command, options);
      const inFolder = ["/usr/bin/env", "-C", options.cwd ?? "/", "--"];
      return host.exec([...enter, ...inFolder, ...argv], { ...options, cwd: "/" });
    },
  };
}

/** Why overlays do not work in the host's temporary folder, if they do not. */
export async function tryOverlay(host: Host): Promise<Problem | undefined> {
  const dir = await host.makeTempDir("patchproof-", ["under", "at"]);
  try {
    await host.writeFile(`${dir}/under/folder/file`, "", { within: dir });
    const mounted = await openOverlays(host, [{ under: [`${dir}/under`], at: `${dir}/at` }], `${dir}/work`);
    if ("problem" in mounted) return mounted;
    const { stdout } = await mounted
      .exec({ shell: TRIAL }, { cwd: `${dir}/at`, timeoutMs: 60_000 })
      .finally(mounted.close);
    return stdout.bytes > 0 ? undefined : { problem: "The temporary folder cannot hold an overlay." };
  } finally {
    await host.remove(dir);
  }
}
