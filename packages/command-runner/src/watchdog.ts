import { spawn } from "node:child_process";
import type { Socket } from "node:net";

/** The pipe closes when this process dies. A process may fork while it is being found, so the search is repeated. */
const SCRIPT = String.raw`read -r _
for round in 1 2 3 4 5 6 7 8 9 10; do
  found=$(grep -lsF -e "$0" /proc/[0-9]*/environ | cut -d/ -f3)
  [ -n "$found" ] || exit 0
  for pid in $found; do kill -9 -"$pid" "$pid"; done
done`;

let started = false;

/** Ends every process whose environment holds `mark` once this one is gone, even by SIGKILL. Only on Linux. */
export function watchOver(mark: string): void {
  if (started || process.platform !== "linux") return;
  started = true;
  const child = spawn("/bin/sh", ["-c", SCRIPT, mark], {
    cwd: "/",
    env: { PATH: `/usr/bin:/bin:${process.env.PATH ?? ""}` },
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  child.on("error", () => (started = false)).unref();
  (child.stdin as Socket | undefined)?.unref();
}
