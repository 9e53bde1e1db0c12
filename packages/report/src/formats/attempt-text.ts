import { PatchproofError } from "@patchproof/errors";
import { plainText } from "@patchproof/text";
import type { Details } from "../details.js";
import type { Result } from "../records.js";
import type { Report } from "../report.js";
import { duration, money } from "./figures.js";
import { factsOfAttempt } from "./findings.js";
import { command, page, type Paint, painter, table, type TextOptions, wrap } from "./terminal.js";
import { headOf, remarksOn } from "./text.js";
import { attemptName, oneLine } from "./words.js";

/** The attempts with this name, `TASK/AGENT/TRIAL`, or with this start of it, or in this folder. */
export function findAttempts(results: readonly Result[], wanted: string): Result[] {
  const name = wanted.replace(/\/+$/, "");
  const exact = results.filter((result) => attemptName(result) === name || result.folder === name);
  const found =
    exact.length > 0 ? exact : results.filter((result) => attemptName(result).startsWith(`${name}/`));
  if (found.length > 0) return found;
  throw new PatchproofError("NO_SUCH_ATTEMPT", `The run has no attempt "${wanted}".`, {
    hint: "Name one as TASK, TASK/AGENT or TASK/AGENT/TRIAL. With no name, `show` lists them.",
    badInput: true,
  });
}

export function formatAttempts({ results, summary }: Report, options: TextOptions = {}): string {
  const paint = painter(options);
  return page([
    results.flatMap((result) => headOf(result, summary.kind === "readiness", paint)),
    results.length === 0
      ? [summary.ending === "unfinished" ? "No attempt is finished yet." : "The run has no attempt."]
      : [],
    options.dir === undefined || results.length === 0
      ? []
      : ["For one of them:", ...command(["patchproof show", options.dir, "NAME"])],
  ]);
}

/** One attempt: its reason, its failing tests, its patch and its timeline. The patch's lines are not wrapped. */
export function formatAttempt(
  result: Result,
  { patch, withheld, phases }: Details,
  options: TextOptions = {},
): string {
  const paint = painter(options);
  const section = (title: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [paint("bold", title), ...lines] : [];
  const { agentRun: run, tests, folder, review } = result;
  const { footprint, variants } = factsOfAttempt(result);
  const facts = run && [
    [run.driver, run.programVersion, run.model].filter(Boolean).join(" "),
    run.stopReason.replace("_", " "),
    ...(result.worker ? [`on ${result.worker.name}`] : []),
    ...(run.turns === undefined ? [] : [`${run.turns} turns`]),
    ...(run.tokens ? [`${run.tokens.input} tokens in, ${run.tokens.output} out`] : []),
    `cost ${run.cost?.estimated ? "about " : ""}${money(run.cost?.usd)}`,
  ];
  return page([
    [
      ...headOf(result, result.agent === null && result.passed, paint),
      ...[result.reason, ...remarksOn(result)].flatMap((text) => wrap(text, "      ")),
    ],
    section(
      "Agent",
      facts
        ? [facts.join(", "), ...variants, run.summary].filter(Boolean).flatMap((text) => wrap(text, "  "))
        : [],
    ),
    section(
      "Tests that did not pass",
      (tests?.failures ?? []).flatMap(({ status, id, message }) => [
        ...wrap(oneLine(`${status.replace("_", " ")}: ${id}`), "  "),
        ...(message
          ? wrap(message, "    ")
              .slice(0, 12)
              .map((line) => paint("dim", line))
          : []),
      ]),
    ),
    section("Size", footprint === undefined ? [] : wrap(oneLine(footprint), "  ")),
    section("Review", review ? wrap(`Advice, model-written by ${review.by}:\n${review.text}`, "  ") : []),
    section("Patch", withheld === undefined ? patchLines(patch ?? "", paint) : wrap(withheld, "  ")),
    section(
      "Timeline",
      table(
        phases.map(({ name, atMs, durationMs }) => [name, `at ${duration(atMs)}`, duration(durationMs)]),
        { right: true, indent: "  " },
      ),
    ),
    section(
      "Files",
      folder === undefined || options.dir === undefined ? [] : [`  ${oneLine(options.dir)}/${folder}`],
    ),
  ]);
}

function patchLines(patch: string, paint: Paint): string[] {
  if (patch === "") return [];
  const text = patch
    .replace(/^GIT binary patch\n[^]*?(?=^diff --git |$(?![^]))/gm, "(binary)\n")
    .replaceAll("\t", "    ");
  return plainText(text.trimEnd())
    .split("\n")
    .map(
      (line) =>
        `  ${line.startsWith("+") ? paint("green", line) : line.startsWith("-") ? paint("red", line) : line}`,
    );
}
