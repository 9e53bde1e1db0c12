import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import type { Writable } from "node:stream";

/** Calls `onLoss` once, if what any command writes to stdout does not all arrive. */
export function watchStdout(onLoss: (error: Error) => void): void {
  const stdout: Writable = process.stdout;
  // To a file, Node writes with one call, and does not notice that a full disk took only a part.
  if (!(stdout instanceof Socket))
    stdout._write = (chunk: Buffer, _, done): void => {
      try {
        writeFileSync(process.stdout.fd, chunk);
      } catch (error) {
        done(error as Error);
        return;
      }
      done();
    };
  let lost = false;
  stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (lost || readerHasGone(error)) return;
    lost = true;
    onLoss(error);
  });
}

/** As `| head` does, or a terminal that is closed. */
function readerHasGone({ code }: NodeJS.ErrnoException): boolean {
  return code === "EPIPE" || code === "ECONNRESET" || (code === "EIO" && process.stdout.isTTY);
}
