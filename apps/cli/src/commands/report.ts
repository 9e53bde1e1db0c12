import { writeFile } from "node:fs/promises";
import { basename, extname, resolve } from "node:path";
import { describeError, PatchproofError } from "@patchproof/errors";
import {
  buildReport,
  buildTrend,
  compareRuns,
  formatComparisonMarkdown,
  formatComparisonText,
  formatJUnit,
  formatMarkdown,
  formatText,
  formatTrendMarkdown,
  formatTrendText,
  type NamedRun,
  type TextOptions,
} from "@patchproof/report";
import { findAttempts, formatAttempt, formatAttempts, readDetails } from "@patchproof/report/internal";
import { EXIT } from "../exit-codes.js";
import { isOutOfSpace } from "../full-disk.js";
import { gateComparison } from "../gates.js";
import { findRun, nameOfRun } from "../home.js";
import { lastRun, openRun, withAgents, withTags } from "../open-run.js";
import { printGate, reportAsJson, toJson, wantsColour } from "../print.js";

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
  readonly tag?: readonly string[];
  readonly baseline?: string;
  readonly failOnRegression?: boolean;
  readonly maxDrop?: string;
  readonly agent?: readonly string[];
}

export async function report(given: string | undefined, flags: ReportFlags): Promise<number> {
  const name = given ?? lastRun();
  const run = await openRun(name, flags);
  const formats = {
    text: () => formatText(buildReport(run), textOptions(name, flags)),
    json: () => reportAsJson(buildReport(run)),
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
  const { agent, maxDrop } = await parseCompareFlags(flags);
  const first = given ?? lastRun();
  const { baseline } = flags;
  const earlier = withAgents(
    await openRun(first, flags),
    agent && baseline !== undefined ? [baseline, ...(second === undefined ? agent : [])] : agent,
  );
  const options = { baseline, margin: maxDrop };
  const [a = "", b = ""] = [first, second ?? ""].map((dir) => basename(resolve(dir)));
  const comparison =
    second === undefined
      ? compareRuns(earlier, options)
      : compareRuns(
          { ...earlier, name: a === b ? "first" : a },
          { ...withAgents(await openRun(second, flags), agent), name: a === b ? "second" : b },
          options,
        );
  const text =
    formatOf(flags) === "json"
      ? toJson(comparison)
      : formatOf(flags) === "markdown"
        ? formatComparisonMarkdown(comparison)
        : formatComparisonText(comparison, textOptions(first, flags));
  await write(text, flags);
  return printGate(gateComparison(comparison, { failOnRegression: flags.failOnRegression, maxDrop }));
}

export async function trend(dirs: readonly string[], flags: ReportFlags): Promise<number> {
  const runs = new Map<string, NamedRun>();
  for (const name of dirs)
    runs.set(resolve(findRun(name)), { ...(await openRun(name, { ...flags, tag: undefined })), name });
  const found = buildTrend(withTags([...runs.values()], flags.tag));
  const format = formatOf(flags);
  return write(
    format === "json"
      ? toJson(found)
      : format === "markdown"
        ? formatTrendMarkdown(found)
        : formatTrendText(found, { colour: flags.out === undefined && wantsColour() }),
    flags,
  );
}

/** The parser is slow to load, so only those who need it wait. */
async function parseCompareFlags({
  agent,
  maxDrop,
}: ReportFlags): Promise<{ agent?: string[]; maxDrop?: number }> {
  if (agent === undefined && maxDrop === undefined) return {};
  return (await import("@patchproof/suite")).parseFlags({ agent, maxDrop });
}

export async function show(
  given: string | undefined,
  attempt: string | undefined,
  flags: ReportFlags,
): Promise<number> {
  const name = given ?? lastRun();
  const all = buildReport(await openRun(name, flags));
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

function formatOf({ json, format, out = "" }: ReportFlags): Format {
  return json ? "json" : (format ?? ENDINGS[extname(out).toLowerCase()] ?? "text");
}

function textOptions(name: string, { out }: ReportFlags): TextOptions {
  return { colour: out === undefined && wantsColour(), dir: nameOfRun(name) };
}

async function write(text: string | Generator<string>, { out }: ReportFlags): Promise<number> {
  if (out === undefined)
    for (const piece of typeof text === "string" ? [text] : text) process.stdout.write(piece);
  else
    await writeFile(out, text).catch((cause: unknown) => {
      // Node names the file only when it cannot be opened.
      if (isOutOfSpace(cause)) throw Object.assign(cause as Error, { path: out });
      const badInput = (cause as NodeJS.ErrnoException).syscall === "open";
      throw new PatchproofError("FILE_UNWRITABLE", `Cannot write the report: ${describeError(cause)}`, {
        hint: badInput
          ? "Name a file that you may write, in a folder that exists."
          : `Check the disk that holds ${out}.`,
        badInput,
        cause,
      });
    });
  return EXIT.ran;
}
