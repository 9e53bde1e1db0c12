import { EXIT } from "./exit-codes.js";
import { say } from "./print.js";

// Ctrl-C under `npm start` arrives twice: from the terminal, and passed on by npm.
const ECHO_MS = 500;

/** The first signal asks `work` to stop. A second exits at once; exit hooks still kill commands and remove workspaces. */
export async function interruptible<T>(
  work: (signal: AbortSignal) => Promise<T>,
  signals: readonly NodeJS.Signals[] = ["SIGINT", "SIGTERM", "SIGHUP"],
): Promise<T> {
  const controller = new AbortController();
  let firstAt: number | undefined;
  const onSignal = (signal: string): void => {
    if (firstAt !== undefined && performance.now() - firstAt > ECHO_MS) process.exit(EXIT.interrupted);
    if (firstAt !== undefined) return;
    firstAt = performance.now();
    say("Stopping, and keeping what is finished…");
    controller.abort(new Error(`Interrupted by ${signal}.`));
  };
  for (const signal of signals) process.on(signal, onSignal);
  try {
    return await work(controller.signal);
  } finally {
    for (const signal of signals) process.off(signal, onSignal);
  }
}
