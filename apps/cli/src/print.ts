import { describeError, isPatchproofError } from "@patchproof/errors";
import { plainText } from "@patchproof/text";
import { EXIT } from "./exit-codes.js";
import { fullDiskError, isOutOfSpace } from "./full-disk.js";
import type { GateOutcome } from "./gates.js";
import { withoutPassword } from "./password.js";

/** For people, so on stderr: stdout carries only the result. */
export function say(text: string): void {
  process.stderr.write(`${withoutPassword(plainText(text))}\n`);
}

/** What `toJson` gives for a report, in pieces, since that of a large run would take hundreds of MB as one text. */
export function* reportAsJson({
  results,
  ...rest
}: {
  readonly results: readonly unknown[];
}): Generator<string> {
  const [head = "", tail = ""] = toJson({ warnings: undefined, results: [], ...rest }).split(
    /(?<=\n {2}"results": \[)/,
  );
  yield head;
  for (let i = 0; i < results.length; i += 500)
    yield `${i > 0 ? "," : ""}${JSON.stringify([results.slice(i, i + 500)], null, 2).slice("[\n  [".length, -"\n  ]\n]".length)}`;
  yield `${results.length > 0 ? "\n  " : ""}${tail}`;
}

export function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

export function wantsColour(): boolean {
  return process.stdout.isTTY && process.stdout.hasColors();
}

/** Returns the exit code. */
export function printGate({ failures, warnings }: GateOutcome): number {
  for (const warning of warnings) say(`warning: ${warning}`);
  for (const failure of failures) say(failure);
  return failures.length > 0 ? EXIT.gateFailed : EXIT.ran;
}

export function printLostOutput(error: Error): void {
  const hint = isOutOfSpace(error)
    ? "The disk that stdout goes to is full. Make room there, or send the output elsewhere."
    : "Check where stdout goes.";
  say(`error: The output could not be written whole: ${error.message}\nhint: ${hint}`);
}

/** Returns the exit code. Only an error that we did not foresee shows its stack. `out` is the command's --out. */
export function printError(thrown: unknown, out?: string): number {
  const error = isOutOfSpace(thrown) ? fullDiskError(thrown, out) : thrown;
  if (isPatchproofError(error)) {
    say(`error: ${describeError(error)}\nhint: ${error.hint}`);
    return error.badInput ? EXIT.badInput : EXIT.fault;
  }
  const fromSystem = error instanceof Error && "syscall" in error;
  say(
    `error: ${!fromSystem && error instanceof Error ? (error.stack ?? error.message) : describeError(error)}`,
  );
  say(
    `hint: ${fromSystem ? "Check free space and permissions there." : "This is a fault in patchproof. Please report it."}`,
  );
  return EXIT.fault;
}
