import { stripVTControlCharacters } from "node:util";
import type { Result } from "./records.js";
import type { Report, Summary, Tally } from "./report.js";
import { CATEGORIES } from "./taxonomy.js";

const MOST_DETAIL_LINES = 6;
const COLOURS = { green: 32, red: 31, yellow: 33, dim: 2 };
type Paint = (colour: keyof typeof COLOURS, text: string) => string;

/** Text from an agent, a repository or a test, with nothing left in it that a terminal would obey. */
export function plainText(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu, " ");
}

/** A line for each result with its reason below it, then the counts and whether a strict majority passed. */
export function formatText(
  { warnings, results, summary }: Report,
  options: { readonly colour?: boolean } = {},
): string {
  const paint: Paint = (colour, text) =>
    options.colour ? `\u001b[${COLOURS[colour]}m${text}\u001b[0m` : text;
  const repeats = results.some(({ trial }) => trial !== null && trial > 1);
  const heads = table(
    results.map(({ taskId, agent, trial, category, blame, confined }) => [
      taskId,
      ...(agent === null ? [] : [repeats ? `${agent} #${trial ?? 1}` : agent]),
      [category === null ? "" : `${category} (${blame})`, confined === false ? "[unconfined]" : ""]
        .join(" ")
        .trim(),
    ]),
  );
  const sections = [
    results.flatMap((result, i) => formatResult(result, heads[i] ?? "", summary.kind === "readiness", paint)),
    warnings.map((warning) => `${paint("yellow", "warning:")} ${plainText(warning)}`),
    summary.kind === "execution"
      ? table(Object.entries(summary.byAgent).map(([agent, tally]) => [agent, formatTally(tally)]))
      : [],
    table(Object.entries(summary.byCategory).map(([name, count]) => [String(count), name, meaningOf(name)])),
    [conclusion(summary)],
  ];
  return `${sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}

function formatResult(result: Result, head: string, readiness: boolean, paint: Paint): string[] {
  const status = result.passed
    ? paint("green", readiness ? "READY" : "PASS ")
    : paint(
        readiness || result.blame === "agent" ? "red" : "yellow",
        readiness || result.blame === "agent" ? "FAIL " : "ERROR",
      );
  const details = [
    ...plainText(result.reason).split("\n").slice(0, MOST_DETAIL_LINES),
    ...(readiness ? (result.stack?.evidence ?? []).map((line) => `- ${line}`) : []),
    ...result.flags.map(({ detail }) => `flag: ${detail}`),
    ...(!result.passed && result.hint !== undefined ? [`hint: ${result.hint}`] : []),
  ];
  return [`${status} ${head}`, ...details.map((line) => `      ${paint("dim", oneLine(line))}`)];
}

function formatTally({ total, passed, excluded, passRate, weakPasses }: Tally): string {
  return [
    passRate === null
      ? "no attempt counts"
      : `${passed} of ${total - excluded} passed (${Math.round(passRate * 100)}%)`,
    ...(weakPasses > 0 ? [`${weakPasses} on weaker evidence`] : []),
    ...(excluded > 0 ? [`${excluded} left out as not the agent's fault`] : []),
  ].join(", ");
}

function conclusion({ kind, passed, planned, total, ending, majorityPassed }: Summary): string {
  const counts =
    kind === "readiness" ? `${passed} of ${planned} tasks ready` : `${passed} of ${planned} attempts passed`;
  const missing =
    total < planned ? ` The run is ${ending.replace("_", " ")}, with ${planned - total} not done.` : "";
  return `${counts}: ${majorityPassed ? "a strict majority" : "no strict majority"}.${missing}`;
}

function meaningOf(category: string): string {
  return Object.entries(CATEGORIES).find(([name]) => name === category)?.[1] ?? "";
}

function table(rows: readonly (readonly string[])[]): string[] {
  const cells = rows.map((row) => row.map(oneLine));
  const widths = cells.reduce<number[]>(
    (most, row) => row.map((cell, i) => Math.max(most[i] ?? 0, cell.length)),
    [],
  );
  return cells.map((row) =>
    row
      .map((cell, i) => cell.padEnd(widths[i] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}

function oneLine(text: string): string {
  return plainText(text).replaceAll("\n", " ");
}
