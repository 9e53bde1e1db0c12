import { stripVTControlCharacters } from "node:util";
import type { CommandResult, Outcome } from "./types.js";

export function succeeded({ outcome }: CommandResult): boolean {
  return outcome.kind === "exited" && outcome.exitCode === 0;
}

/** Completes the sentence "The command …". */
function describeOutcome(outcome: Outcome): string {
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

/** Blank lines, stack frames, and what package managers print around every script. */
const NOISE =
  /^\s*$|^(npm error)?\s+at |^npm (warn|notice)|^npm error( A complete log.*)?$|^> |^Node\.js v\d|^\[INFO\]|^\[ERROR\]\s*($|-> |To see the full|Re-run Maven|For more information|\[Help)/;

/** The outcome, and below it the gist of the output: the start and end of stderr, then the end of stdout. */
export function explainResult(result: CommandResult, maxLines = 12): string {
  const [stderr = [], stdout = []] = [result.stderr, result.stdout].map(({ text }) =>
    stripVTControlCharacters(text)
      .split(/[\r\n]/)
      .filter((line) => !NOISE.test(line))
      .map((line) => line.slice(0, 300)),
  );
  if (stderr.length > maxLines) stderr.splice(Math.ceil(maxLines / 2), stderr.length - maxLines);
  return [describeOutcome(result.outcome), ...stderr, ...stdout.slice(-maxLines)].join("\n");
}
