import { stripVTControlCharacters } from "node:util";
import type { CommandResult, Outcome } from "./types.js";

export function succeeded({ outcome }: CommandResult): boolean {
  return outcome.kind === "exited" && outcome.exitCode === 0;
}

/** Completes the sentence "The command …". */
export function describeOutcome(outcome: Outcome): string {
  switch (outcome.kind) {
    case "exited":
      return `exited with code ${outcome.exitCode}`;
    case "signalled":
      return `was ended by ${outcome.signal}`;
    case "timed_out":
      return `${outcome.limit === "idle" ? "was silent for" : "timed out after"} ${outcome.limitMs / 1000} s`;
    case "aborted":
      return "was cancelled";
    case "spawn_failed":
      return `could not start: ${outcome.message}`;
  }
}

/** The outcome, and below it the last lines that the command printed. */
export function explainResult(result: CommandResult, maxLines = 12): string {
  const lines = [result.stdout, result.stderr].flatMap(({ text }) =>
    stripVTControlCharacters(text)
      .split(/[\r\n]/)
      .filter((line) => line.trim() !== "")
      .slice(-maxLines)
      .map((line) => line.slice(0, 300)),
  );
  return [describeOutcome(result.outcome), ...lines].join("\n");
}
