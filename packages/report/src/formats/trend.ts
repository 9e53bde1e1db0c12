import { plural } from "@patchproof/text";
import type { Trend } from "../trend.js";
import { money, percent, percentRange } from "./figures.js";
import { cell, code, fit, folded, list, table as markdownTable } from "./markdown-blocks.js";
import { page, painter, table, type TextOptions, warningLines, wrap } from "./terminal.js";
import { oneLine } from "./words.js";

const HEAD = ["Date", "Rate", "95% range", "Cost/attempt", "Changed"];

function rowsOf({ runs, tasks }: Trend["agents"][number]): string[][] {
  const days = runs.map(({ startedAt }) => startedAt.slice(0, 10));
  const length = new Set(days).size === days.length ? 10 : 16;
  return runs.map(({ startedAt, passRate, interval, costPerAttempt, changes, models }, i) => [
    startedAt.slice(0, length).replace("T", " "),
    percent(passRate),
    percentRange(interval),
    money(costPerAttempt),
    passRate === null
      ? tasks > 0
        ? "no attempt counts"
        : "no shared task"
      : i === 0 && models.length > 0
        ? `began with ${models.join(", ")}`
        : changes.join("; "),
  ]);
}

export function formatTrendText({ agents, warnings }: Trend, options: TextOptions = {}): string {
  const paint = painter(options);
  return page([
    ...agents.map((each) => [
      ...wrap(oneLine(`${each.agent}, on ${plural(each.tasks, "shared task")}`)).map((line) =>
        paint("bold", line),
      ),
      ...table([HEAD, ...rowsOf(each)], { flexible: 4, indent: "  " }),
    ]),
    warningLines(warnings, paint),
  ]);
}

export function formatTrendMarkdown({ agents, warnings }: Trend): string {
  return fit([
    { head: "## patchproof trend" },
    folded("Warnings", list(warnings), warnings.length),
    ...agents.flatMap((each) => [
      { head: `### ${code(each.agent)}, on ${plural(each.tasks, "shared task")}` },
      // The newest first, so that it is the old ones that give way to the limit on a comment.
      markdownTable(
        HEAD,
        rowsOf(each)
          .reverse()
          .map((row) => row.map((text, i) => (i === 4 && text ? cell(text) : text.replace("$", "\\$")))),
      ),
    ]),
  ]);
}
