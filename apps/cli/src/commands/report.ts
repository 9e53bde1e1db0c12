import { writeFile } from "node:fs/promises";
import { basename, extname, resolve } from "node:path";
import { describeError, PatchproofError } from "@patchproof/errors";
import {
  buildReport,
  compareRuns,
  formatComparisonMarkdown,
  formatComparisonText,
  formatJUnit,
  formatMarkdown,
  formatText,
  readRun,
  type Run,
  type TextOptions,
  withoutFlagged,
} from "@patchproof/report";
import { findAttempts, formatAttempt, formatAttempts, readDetails } from "@patchproof/report/internal";
import { EXIT } from "../exit-codes.js";
import { findRun, nameOfRun, newestRun } from "../home.js";
import { say, toJson, wantsColour } from "../print.js";

const MOST_SHOWN = 1_000_000;

type Format = "text" | "json" | "markdown" | "junit" | "html";
const ENDINGS: Partial<Record<string, Format>> = {
  ".json": "json",
  ".md": "markdown",
  ".xml": "junit",
  ".html": "html",
};

export interface ReportFlags {
  readonly format?: Format;
  readonly json?: boolean;
  readonly out?: string;
  readonly skipFlagged?: boolean;
  readonly failOnRegression?: boolean;
}

export async function report(given: string | undefined, flags: ReportFlags): Promise<number> {
  const name = given ?? lastRun();
  const run = await open(name, flags);
  const formats = {
    text: () => formatText(buildReport(run), textOptions(name, flags)),
    json: () => toJson(buildReport(run)),
    markdown: () => formatMarkdown(buildReport(run)),
    junit: () => formatJUnit(buildReport(run)),
    html: async () => (await import("@patchproof/report-html")).formatHtml(findRun(name), run),
  };
  return write(await formats[formatOf(flags)](), flags);
}

export async function compare(
  given: string | undefined,
  second: string | undefined,
  flags: ReportFlags,
): Promise<number> {
  const first = given ?? lastRun();
  const earlier = await open(first, flags);
  const [a = "", b = ""] = [first, second ?? ""].map((dir) => basename(resolve(dir)));
  const comparison =
    second === undefined
      ? compareRuns(earlier)
      : compareRuns(
          { ...earlier, name: a === b ? "first" : a },
          { ...(await open(second, flags)), name: a === b ? "second" : b },
        );
  const text =
    formatOf(flags) === "json"
      ? toJson(comparison)
      : formatOf(flags) === "markdown"
        ? formatComparisonMarkdown(comparison)
        : formatComparisonText(comparison, textOptions(first, flags));
  await write(text, flags);
  const regressions = flags.failOnRegression ? comparison.pairs.filter(({ regressed }) => regressed) : [];
  for (const pair of regressions)
    say(
      `${pair.second.label} has regressed from ${pair.first.label}${pair.better === "first" ? "" : ", with what it left undone counted as failed"}.`,
    );
  return regressions.length > 0 ? EXIT.gateFailed : EXIT.ran;
}

export async function show(
  given: string | undefined,
  attempt: string | undefined,
  flags: ReportFlags,
): Promise<number> {
  const name = given ?? lastRun();
  const all = buildReport(await open(name, flags));
  const results = attempt === undefined ? all.results : findAttempts(all.results, attempt);
  const [only] = results;
  if (!only || results.length > 1)
    return write(
      flags.json ? toJson({ results }) : formatAttempts({ ...all, results }, textOptions(name, flags)),
      flags,
    );
  const details = await readDetails(findRun(name), only, MOST_SHOWN);
  const options = { ...textOptions(name, flags), dir: findRun(name) };
  return write(flags.json ? toJson({ results, ...details }) : formatAttempt(only, details, options), flags);
}

/** It is named, since a run that went to an --out folder may be newer. */
function lastRun(): string {
  const name = newestRun();
  if (name === undefined)
    throw new PatchproofError("NOT_A_RUN", "There is no run in PATCHPROOF_HOME.", {
      hint: "Name a run's folder, or make a run with `patchproof eval` or `patchproof demo`.",
      badInput: true,
    });
  say(`The newest run in PATCHPROOF_HOME is ${name}.\n`);
  return name;
}

function formatOf({ json, format, out = "" }: ReportFlags): Format {
  return json ? "json" : (format ?? ENDINGS[extname(out).toLowerCase()] ?? "text");
}

async function open(name: string, { skipFlagged }: ReportFlags): Promise<Run> {
  const run = await readRun(findRun(name));
  return skipFlagged ? withoutFlagged(run) : run;
}

function textOptions(name: string, { out }: ReportFlags): TextOptions {
  return { colour: out === undefined && wantsColour(), dir: nameOfRun(name) };
}

async function write(text: string, { out }: ReportFlags): Promise<number> {
  if (out === undefined) process.stdout.write(text);
  else
    await writeFile(out, text).catch((cause: unknown) => {
      const hint = "Name a file in a folder that exists.";
      throw new PatchproofError("FILE_UNWRITABLE", `Cannot write the report: ${describeError(cause)}`, {
        hint,
        badInput: true,
        cause,
      });
    });
  return EXIT.ran;
}
