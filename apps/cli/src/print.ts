import { describeError, isPatchproofError } from "@patchproof/errors";
import { plainText } from "@patchproof/text";
import { EXIT } from "./exit-codes.js";
import { withoutPassword } from "./password.js";

/** For people, so on stderr: stdout carries only the result. */
export function say(text: string): void {
  process.stderr.write(`${withoutPassword(plainText(text))}\n`);
}

export function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

export function wantsColour(): boolean {
  return process.stdout.isTTY && process.stdout.hasColors();
}

/** Returns the exit code. Only an error that we did not foresee shows its stack. */
export function printError(error: unknown): number {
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
