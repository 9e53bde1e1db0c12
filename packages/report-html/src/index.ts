// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- packages that read this source need the declaration too
/// <reference path="./inline.d.ts" />
import { createHash } from "node:crypto";
import { join } from "node:path";
import { buildReport, readRun, type Run } from "@patchproof/report";
import { readDetails, readPatchOf, readReference } from "@patchproof/report/internal";
import { writeWhole } from "@patchproof/storage";
import script from "../page/main.ts?inline";
import style from "../page/style.css?inline";
import { attemptData } from "./attempt-data.js";
import { attemptBlocks, block } from "./blocks.js";
import { fixData } from "./fix-data.js";
import type { AttemptData, TaskData } from "./model.js";
import { overviewOf } from "./overview.js";
import { patchData } from "./patch-data.js";

/** Characters that the patches of a run share, as do its transcripts, and the least and most for one of them. */
const ROOM = { all: 10_000_000, least: 1000, most: 200_000 };

/** The run in `dir` as one page. Give `run` to show only a part of it. */
export async function formatHtml(dir: string, run?: Run): Promise<string> {
  const shown = run ?? (await readRun(dir));
  const report = buildReport(shown);
  const overview = report.fix ? undefined : overviewOf(shown, report);
  const { tasks } = overview ?? shown.info;
  const share = (among: number): number =>
    Math.floor(Math.min(ROOM.most, Math.max(ROOM.least, ROOM.all / among)));
  const [limit, taskLimit] = [share(report.results.length), share(2 * tasks.length)];
  const prompts = new Map<string, string | undefined>();
  async function* attempts(): AsyncGenerator<AttemptData> {
    for (const result of report.results) {
      const { prompt, ...details } = await readDetails(dir, result, limit, taskLimit);
      const patch = details.patch ? patchData(readPatchOf(dir, result), limit) : undefined;
      const usual = prompts.get(result.taskId) ?? prompt;
      prompts.set(result.taskId, usual);
      yield attemptData(result, { ...details, prompt: prompt === usual ? undefined : prompt }, patch, limit);
    }
  }
  const blocks = [
    report.fix
      ? block("fix", fixData(report.fix, report.results[0], shown.info))
      : block("overview", overview),
    ...(await attemptBlocks(attempts(), report.results.length)),
  ];
  const writers = new Map(shown.info.tasks.map(({ id, promptBy }) => [id, promptBy]));
  for (const [i, { id }] of tasks.entries())
    blocks.push(
      block(`task-${i}`, {
        prompt: prompts.get(id),
        promptBy: writers.get(id),
        reference: patchData(readReference(dir, id), taskLimit),
      } satisfies TaskData),
    );

  // Nothing but this one script can run, and nothing can be fetched.
  const policy = `default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-${createHash("sha256").update(script).digest("base64")}'`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<link rel="icon" href="data:,">
<title>patchproof</title>
<style>${style}</style>
</head>
<body>
<noscript>This page needs JavaScript. <code>patchproof report</code> prints the same as text.</noscript>
${blocks.join("\n")}
<script>${script}</script>
</body>
</html>
`;
}

/** Writes `report.html` into the run's folder, and returns its path. */
export async function writeHtml(dir: string): Promise<string> {
  const file = join(dir, "report.html");
  await writeWhole(file, await formatHtml(dir));
  return file;
}
