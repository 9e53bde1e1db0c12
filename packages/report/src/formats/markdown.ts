import type { Comparison } from "../compare.js";
import { doubtsOf } from "../records.js";
import type { Report } from "../report.js";
import { findingsIn, measureTable } from "./findings.js";
import { formatFixMarkdown } from "./fix-markdown.js";
import { type Block, cell, code, fit, folded, list, table } from "./markdown-blocks.js";
import { networkNotes } from "./network.js";
import {
  attemptName,
  conclusion,
  describeChecks,
  flippedTable,
  groundsFor,
  hasFlaggedPasses,
  rateNotes,
  rateTable,
  spendingTable,
  type Table,
} from "./words.js";

export function formatMarkdown({ warnings, results, summary, fix }: Report): string {
  if (fix) return formatFixMarkdown(fix, results[0]);
  const { idleVariants: idle = [] } = summary;
  const spending = spendingTable(summary.byAgent);
  const repos = Object.entries(summary.byRepo);
  const failed = results.filter((result) => !result.passed);
  const withFlagged = hasFlaggedPasses(summary.byAgent);
  const flagged = results.filter((result) => doubtsOf(result).length > 0);
  const checks = results.flatMap((result) =>
    describeChecks(result).map((text) => [attemptName(result), text]),
  );
  return fit([
    { head: "## patchproof" },
    alerts(idle),
    { head: [...leadLines(summary), conclusion(summary)].join("\n\n") },
    figures(rateTable(summary.byAgent)),
    figures(spending.table),
    list([...rateNotes(summary), ...spending.notes, ...networkNotes(results)]),
    table(
      ["Failure", "Blame", "Attempts"],
      summary.failures.map(({ category, blame, count }) => [cell(category), blame, String(count)]),
    ),
    folded("Warnings", list(warnings.slice(idle.length, idle.length + 20)), warnings.length - idle.length),
    ...findingsIn(summary).map(({ title, table: [head, ...rows], named }) =>
      folded(
        title,
        figures(
          [head.map((text, i) => (title === "By tag" && i > 1 ? cell(text) : text)), ...rows.slice(0, 100)],
          named,
        ),
        rows.length,
      ),
    ),
    folded(
      "By repository",
      table(
        ["Repository", ...rateTable({}, withFlagged)[0]],
        (repos.length > 1 ? repos : []).flatMap(([repo, { byAgent }]) =>
          rateTable(byAgent, withFlagged)
            .slice(1)
            .map(([agent = "", ...rest]) => [cell(repo), cell(agent), ...rest.slice(0, withFlagged ? 6 : 5)]),
        ),
      ),
      repos.length,
    ),
    folded(
      "Flagged passes",
      table(
        ["Attempt", "Flag", "Probe"],
        flagged
          .slice(0, 500)
          .flatMap((result) =>
            doubtsOf(result).map(({ kind, detail }) => [attemptName(result), kind, detail].map(cell)),
          ),
      ),
      flagged.length,
    ),
    folded(
      "Not passed",
      table(
        ["Attempt", "Failure", "Reason"],
        failed
          .slice(0, 2000)
          .map((result) =>
            [attemptName(result), `${result.category} (${result.blame})`, result.reason].map(cell),
          ),
      ),
      failed.length,
    ),
    folded(
      "Checks that failed, were set aside or were not run",
      table(
        ["Attempt", "Check"],
        checks.slice(0, 2000).map((row) => row.map(cell)),
      ),
      checks.length,
    ),
  ]);
}

function leadLines({ lead, byAgent }: Report["summary"]): string[] {
  if (!lead) return [];
  const say = (text: string): string => sentence(text, Object.keys(byAgent));
  return [
    `<b>${say(lead.decision)}</b>${lead.advice ? ` ${say(lead.advice)}` : ""}`,
    lead.facts.map(code).join(" · "),
  ];
}

function alerts(texts: readonly string[]): Block {
  return { head: "> [!WARNING]\n", rows: texts.map((text) => `> - ${code(text)}`) };
}

export function formatComparisonMarkdown({ warnings, idleVariants: idle = [], pairs }: Comparison): string {
  const headed = ([[title = "", a = "", b = "", ...rest], ...rows]: Table): Block =>
    figures([[title, cell(a), cell(b), ...rest], ...rows]);
  return fit([
    { head: "## patchproof compare" },
    alerts(idle),
    {
      head: "",
      rows: pairs.map((pair) => {
        const names = [pair.first.label, pair.second.label];
        const grounds = groundsFor(pair, pairs.length).join(" ");
        return `- <b>${sentence(pair.decision?.sentence ?? pair.conclusion, names)}</b> ${sentence(grounds, names)}`;
      }),
    },
    folded("Warnings", list(warnings.slice(idle.length)), warnings.length - idle.length),
    ...pairs
      .map(measureTable)
      .map((rows) => folded("Cost, time, tokens and size", headed(rows), rows.length - 1)),
    ...pairs.map((pair) => folded("Tasks that flipped", headed(flippedTable(pair)), pair.flipped.length)),
  ]);
}

/** A sentence of ours, with names from outside in it. */
function sentence(text: string, names: readonly string[]): string {
  if (names.length === 0) return text;
  const escaped = names
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return text.replace(new RegExp(`(?<=^| )(${escaped.join("|")})(?=[ .,:])`, "g"), code);
}

function figures([head, ...rows]: Table, named = 1): Block {
  const literal = (text: string): string => text.replace(/[~*$]/g, "\\$&");
  return table(
    head,
    rows.map((row) => row.map((text, i) => (i < named ? cell(text) : literal(text)))),
    named === 1,
  );
}
