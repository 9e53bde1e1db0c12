import { spawn } from "node:child_process";
import type { Socket } from "node:net";

/**
 * Keeps a list of process groups until its pipe closes, which it does when this process dies. On Linux it then also
 * looks for the mark, and again while any is found, since a process may fork meanwhile.
 */
const SCRIPT = `groups=" "
while read -r change group; do
  case $change$groups in
    +*) groups="$groups$group " ;;
    *" $group "*) groups="\${groups%% $group *} \${groups#* $group }" ;;
  esac
done
for group in $groups; do kill -9 -"$group"; done
for round in 1 2 3 4 5 6 7 8 9 10; do
  found=$(grep -lsF -e "$0" /proc/[0-9]*/environ | cut -d/ -f3)
  [ -n "$found" ] || exit 0
  kill -9 $found
done`;

/** Ends the commands of this process once it is gone, even by SIGKILL. */
export class Watchdog {
  readonly #pipe: Socket | undefined;

  /** `mark` is in the environment of every command. */
  constructor(mark: string) {
    const child = spawn("/bin/sh", ["-c", SCRIPT, mark], {
      cwd: "/",
      env: { PATH: `/usr/bin:/bin:${process.env.PATH ?? ""}` },
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    child.on("error", () => undefined).unref();
    this.#pipe = (child.stdin as Socket | undefined)?.on("error", () => undefined).unref();
  }

  watch(group: number): void {
    this.#pipe?.write(`+ ${group}\n`);
  }

  forget(group: number): void {
    this.#pipe?.write(`- ${group}\n`);
  }
}
