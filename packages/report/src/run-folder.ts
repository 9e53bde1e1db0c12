import { createHash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import { readJsonLines } from "@patchproof/attempt-log";
import { describeError, PatchproofError } from "@patchproof/errors";
import {
  type Ending,
  recordSchema,
  type Result,
  RUN_VERSION,
  type RunInfo,
  type RunRecord,
} from "./records.js";

const RECORD = "run.jsonl";

export interface Run {
  readonly info: RunInfo;
  readonly results: readonly Result[];
  readonly warnings: readonly string[];
  /** Absent while the run is going, and after it was killed. */
  readonly ending?: Ending;
}

/** Each record is in the file when its call returns. */
export interface RunWriter {
  readonly dir: string;
  /** Relative to `dir`, whatever the names hold. */
  taskFolder(taskId: string): string;
  attemptFolder(taskId: string, agent: string, trial: number): string;
  addResult(result: Result): void;
  addWarning(text: string): void;
  end(ending: Ending): void;
}

/** The folder must be new or empty: a run is never overwritten. */
export function createRun(folder: string, info: RunInfo): RunWriter {
  const dir = resolve(folder);
  const file = join(dir, RECORD);
  const line = (record: RunRecord): string => `${JSON.stringify(record)}\n`;
  const formatVersion = RUN_VERSION;
  try {
    mkdirSync(dir, { recursive: true });
    if (readdirSync(dir).length > 0) throw new Error("it is not empty");
    writeFileSync(file, line({ formatVersion, type: "run_started", run: info }), { flag: "wx" });
  } catch (cause) {
    throw new PatchproofError(
      "RUN_FOLDER_UNUSABLE",
      `Cannot start a run in ${folder}: ${describeError(cause)}.`,
      {
        hint: "Name a new or empty folder. A run is never overwritten.",
        badInput: true,
        cause,
      },
    );
  }
  return {
    dir,
    taskFolder: (taskId) => posix.join("tasks", folderName(taskId)),
    attemptFolder: (taskId, agent, trial) =>
      posix.join("attempts", folderName(taskId), folderName(agent), String(trial)),
    addResult: (result) => appendFileSync(file, line({ formatVersion, type: "result", result })),
    addWarning: (text) => appendFileSync(file, line({ formatVersion, type: "warning", text })),
    end: (ending) => appendFileSync(file, line({ formatVersion, type: "run_ended", ending })),
  };
}

/** Also reads a run that is still going or was killed. */
export async function readRun(dir: string): Promise<Run> {
  const file = join(dir, RECORD);
  const results: Result[] = [];
  const warnings: string[] = [];
  let info: RunInfo | undefined;
  let ending: Ending | undefined;
  const onTornLine = (): number => warnings.push("The run's last record was cut short, and is left out.");
  const records = existsSync(file)
    ? readJsonLines(file, { schema: recordSchema, version: RUN_VERSION }, { onTornLine })
    : [];
  for await (const record of records) {
    if (record.type === "run_started") info = record.run;
    else if (record.type === "result") results.push(record.result);
    else if (record.type === "warning") warnings.push(record.text);
    else ending = record.ending;
  }
  if (info) return { info, results, warnings, ending };
  throw new PatchproofError("NOT_A_RUN", `${dir} holds no run.`, {
    hint: `Name the folder that has ${RECORD} in it.`,
    badInput: true,
  });
}

/** A plain name stays as it is. Any other gets a hash, so that two never meet, even where case is ignored. */
function folderName(name: string): string {
  if (/^[a-z0-9][a-z0-9._-]{0,63}$/.test(name)) return name;
  const readable = name
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 48);
  return `${readable}+${createHash("sha256").update(name).digest("hex").slice(0, 10)}`;
}
