import { quoteWord } from "@patchproof/command-runner";
import { plainText } from "@patchproof/text";
import { doubtsOf, type Result } from "../records.js";
import type { Report } from "../report.js";
import { counts } from "../tally.js";
import { findingsIn } from "./findings.js";
import { formatFixText } from "./fix-text.js";
import { formatNeeds } from "./needs.js";
import { networkNotes } from "./network.js";
import {
  command,
  page,
  type Paint,
  painter,
  table,
  type TextOptions,
  warningLines,
  wrap,
} from "./terminal.js";
import {
  attemptName,
  conclusion,
  describeChecks,
  describeProbes,
  meaningOf,
  oneLine,
  rateNotes,
  rateTable,
  shortened,
  spendingTable,
  type Table,
} from "./words.js";

const MOST_DETAIL_LINES = 6;
/** A longer run lists only what needs a person. */
const MOST_LISTED = 24;
const MOST_WARNINGS = 20;
const MOST_REPOSITORIES = 12;

/** The results with their reasons, a leaderboard, and the failures by category; or what a fix did. It fits 80 columns. */
export function formatText({ warnings, results, summary, fix }: Report, options: TextOptions = {}): string {
  if (fix) return formatFixText(fix, results[0], options);
  const paint = painter(options);
  const readiness = summary.kind === "readiness";
  const flagged = results.filter((result) => doubtsOf(result).length > 0);
  const listed =
    results.length <= MOST_LISTED
      ? results
      : readiness
        ? results.filter(({ passed }) => !passed)
        : [...onePerCause(results.filter((result) => !counts(result))).slice(0, 5), ...flagged.slice(0, 5)];
  const unlisted = results.length > MOST_LISTED ? flagged.length - 5 : 0;
  const headed = (rows: Table): string[] =>
    rows.length > 1
      ? table(rows, { right: true }).map((line, i) => (i === 0 ? paint("bold", line) : line))
      : [];
  const spending = spendingTable(summary.byAgent);
  const repos = readiness ? [] : Object.entries(summary.byRepo);
  const { idleVariants: idle = [], lead } = summary;
  const others = warnings.slice(idle.length);
  const more = others.length - MOST_WARNINGS;
  return page([
    warningLines(idle, paint),
    withTaskFlagsOnce(listed).flatMap((result) => formatResult(result, readiness, paint)),
    unlisted > 0 ? [`${unlisted} more flagged passes are in the JSON report and on the page.`] : [],
    warningLines(
      [
        ...others.slice(0, MOST_WARNINGS),
        ...(more > 0 ? [`${more} more are in the JSON report and on the page.`] : []),
      ],
      paint,
    ),
    ...(repos.length > 1 && repos.length <= Math.min(MOST_REPOSITORIES, summary.tasks - 1) ? repos : []).map(
      ([repo, { byAgent }]) => [...wrap(oneLine(repo), "In "), ...headed(rateTable(byAgent))],
    ),
    [
      ...(repos.length > 1 ? [`In all ${repos.length} repositories`] : []),
      ...headed(rateTable(summary.byAgent)),
      ...rateNotes(summary).flatMap((note) => wrap(oneLine(note))),
    ],
    results.some(({ agentRun }) => agentRun)
      ? [
          ...headed(spending.table),
          ...[...spending.notes, ...networkNotes(results)].flatMap((note) => wrap(oneLine(note))),
        ]
      : [],
    ...findingsIn(summary).map(({ title, table: rows, named, note }) => [
      paint("bold", title),
      ...table(rows.slice(0, MOST_LISTED + 1), { right: named === 1, flexible: named - 1 }),
      ...(rows.length > MOST_LISTED + 1
        ? [`${rows.length - MOST_LISTED - 1} more are in the JSON report and on the page.`]
        : []),
      ...(note ? wrap(note) : []),
    ]),
    table(
      summary.failures.map(({ count, category, blame }) => [
        String(count),
        category,
        blame,
        meaningOf(category),
      ]),
      { flexible: 3 },
    ),
    [
      ...conclusion(summary).split(/(?<=\.) /),
      // In a terminal, the end is what is in sight.
      ...(readiness || !lead
        ? []
        : wrap(oneLine([lead.decision, lead.advice].join(" "))).map((line) => paint("bold", line))),
    ],
    options.dir === undefined || readiness ? [] : nextCommands({ warnings, results, summary }, options.dir),
  ]);
}

function onePerCause(results: readonly Result[]): Result[] {
  const seen = new Set<string>();
  return results.filter(({ reason }) => seen.size < seen.add(reason).size);
}

function withTaskFlagsOnce(results: readonly Result[]): Result[] {
  return results.map((result, i) =>
    result.taskId === results[i - 1]?.taskId
      ? { ...result, flags: result.flags.filter(({ kind }) => kind !== "task_flagged") }
      : result,
  );
}

function statusOf({ passed, blame }: Result, readiness: boolean, paint: Paint): string {
  if (passed) return paint("green", readiness ? "READY" : "PASS ");
  return readiness || blame === "agent" ? paint("red", "FAIL ") : paint("yellow", "ERROR");
}

export function headOf(result: Result, readiness: boolean, paint: Paint): string[] {
  const { category, blame, confined } = result;
  const parts = [
    attemptName(result),
    category !== null && `${category} (${blame})`,
    confined === false && "[unconfined]",
  ];
  return wrap(oneLine(parts.filter(Boolean).join("  ")), "      ").map((line, i) =>
    i === 0 ? statusOf(result, readiness, paint) + line.slice(5) : line,
  );
}

export function remarksOn(result: Result, { brief = false } = {}): string[] {
  const [probes, doubts] = [describeProbes(result), doubtsOf(result)];
  return [
    ...describeChecks(result).map((text) => `check: ${brief ? shortened(text) : text}`),
    ...(probes ? [`probes: ${probes}`] : []),
    ...result.flags.map((flag) => `flag: ${doubts.includes(flag) ? `${flag.kind}: ` : ""}${flag.detail}`),
    ...(!result.passed && result.hint !== undefined ? [`hint: ${result.hint}`] : []),
  ];
}

function formatResult(result: Result, readiness: boolean, paint: Paint): string[] {
  const details = [
    ...plainText(result.reason)
      .split("\n")
      .slice(0, MOST_DETAIL_LINES)
      .map((line) => line.slice(0, 500)),
    ...(readiness ? (result.stack?.evidence ?? []).map((line) => `- ${line}`) : []),
    ...formatNeeds(result.needs ?? []).map((line) => `- ${line}`),
    ...remarksOn(result, { brief: true }),
  ];
  const lines = details.flatMap((line) => wrap(oneLine(line), "      ", "        "));
  return [...headOf(result, readiness, paint), ...lines.map((line) => paint("dim", line))];
}

function nextCommands({ results, summary }: Report, dir: string): string[] {
  const telling = results.find(({ passed, folder }) => !passed && folder) ?? results[0];
  if (!telling) return [];
  const name = attemptName(telling);
  return [
    "Next:",
    ...command(["patchproof show", dir, ...(name.startsWith("-") ? ["--"] : []), quoteWord(name)]),
    ...(Object.values(summary.byAgent).filter(({ passRate }) => passRate !== null).length > 1
      ? command(["patchproof compare", dir])
      : []),
  ];
}
