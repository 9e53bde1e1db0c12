import { createHash } from "node:crypto";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join, posix, resolve } from "node:path";
import { describeError, PatchproofError } from "@patchproof/errors";
import { endLastLine, readJsonLines } from "@patchproof/storage";
import { type FixRecord, readFix } from "./fix-record.js";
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
  /** What a resumed run set aside to do again. Only their cost is in a report. */
  readonly dropped?: readonly Result[];
  /** The attempts that cost more than their result says, or that have none. */
  readonly paid?: Extract<RunRecord, { type: "run_ended" }>["paid"];
  /** Absent while the run is going, and after it was killed. */
  readonly ending?: Ending;
  /** Only in the run of a fix. */
  readonly fix?: FixRecord;
}

/** Each record is in the file when its call returns. */
export interface RunWriter {
  readonly dir: string;
  /** Relative to `dir`, whatever the names hold. */
  taskFolder(taskId: string): string;
  attemptFolder(taskId: string, agent: string, trial: number): string;
  addResult(result: Result): void;
  addWarning(text: string): void;
  end(ending: Ending, paid?: Run["paid"]): void;
}

const formatVersion = RUN_VERSION;
const line = (record: RunRecord): string => `${JSON.stringify(record)}\n`;

/** The folder must be new or empty: a run is never overwritten. */
export function createRun(folder: string, info: RunInfo): RunWriter {
  const dir = resolve(folder);
  const file = join(dir, RECORD);
  try {
    mkdirSync(dir, { recursive: true });
    if (readdirSync(dir).length > 0) throw new Error("it is not empty");
    writeFileSync(file, line({ formatVersion, type: "run_started", run: info }), { flag: "wx" });
  } catch (cause) {
    throw new PatchproofError(
      "RUN_FOLDER_UNUSABLE",
      `Cannot start a run in ${folder}: ${describeError(cause)}.`,
      {
        hint: "Name a new or empty folder. A run is never overwritten; --resume carries one on.",
        badInput: true,
        cause,
      },
    );
  }
  return writerFor(dir);
}

/** Carries a run on under a new plan. The caller sees to it that no other process is writing. */
export function reopenRun(folder: string, info: RunInfo): RunWriter {
  const file = join(resolve(folder), RECORD);
  endLastLine(file);
  append(file, { formatVersion, type: "run_started", run: info });
  return writerFor(resolve(folder));
}

/** For a resumed run that will do this attempt again. */
export function dropResult(dir: string, { taskId, agent, trial }: Result): void {
  append(join(dir, RECORD), { formatVersion, type: "result_dropped", taskId, agent, trial });
}

/** Takes the place of an attempt's result. The caller sees to it that no other process is writing. */
export function amendResult(dir: string, result: Result): void {
  endLastLine(join(dir, RECORD));
  append(join(dir, RECORD), { formatVersion, type: "result", result });
}

export function holdsRun(folder: string): boolean {
  return existsSync(join(folder, RECORD));
}

function writerFor(dir: string): RunWriter {
  const file = join(dir, RECORD);
  return {
    dir,
    taskFolder,
    attemptFolder: (taskId, agent, trial) =>
      posix.join("attempts", folderName(taskId), folderName(agent), String(trial)),
    addResult: (result) => append(file, { formatVersion, type: "result", result }),
    addWarning: (text) => append(file, { formatVersion, type: "warning", text }),
    end: (ending, paid) => append(file, { formatVersion, type: "run_ended", ending, paid }),
  };
}

/** Where a task's own files are, inside a run folder. */
export function taskFolder(taskId: string): string {
  return posix.join("tasks", folderName(taskId));
}

/** A part of a line, as a full disk leaves, would spoil the next record too. */
function append(file: string, record: RunRecord): void {
  const { size } = statSync(file);
  try {
    appendFileSync(file, line(record));
  } catch (error) {
    truncateSync(file, size);
    throw error;
  }
}

/** The same for all results of one attempt, and for no other. */
export function attemptKey({ taskId, agent, trial }: Pick<Result, "taskId" | "agent" | "trial">): string {
  return JSON.stringify([taskId, agent, trial]);
}

/** Also reads a run that is still going or was killed. */
export async function readRun(dir: string): Promise<Run> {
  const file = join(dir, RECORD);
  const results = new Map<string, Result>();
  const dropped: Result[] = [];
  const warnings: string[] = [];
  let info: RunInfo | undefined;
  let ending: Ending | undefined;
  let paid: Run["paid"];
  const onTornLine = (): number => warnings.push("The run's last record was cut short, and is left out.");
  const records = existsSync(file)
    ? readJsonLines(file, { schema: recordSchema, version: RUN_VERSION }, { onTornLine })
    : [];
  for await (const record of records) {
    if (record.type === "run_started") [info, ending] = [record.run, undefined];
    else if (record.type === "result") results.set(attemptKey(record.result), record.result);
    else if (record.type === "result_dropped") {
      const result = results.get(attemptKey(record));
      if (result) dropped.push(result);
      results.delete(attemptKey(record));
    } else if (record.type === "warning") warnings.push(record.text);
    else [ending, paid] = [record.ending, record.paid ?? paid];
  }
  const fix = info && (await readFix(dir, info));
  if (info)
    return {
      info,
      results: [...results.values()],
      dropped,
      warnings: [...new Set(warnings)],
      ending,
      ...(paid && { paid }),
      ...(fix && { fix }),
    };
  throw new PatchproofError("NOT_A_RUN", `There is no run in ${JSON.stringify(dir)}.`, {
    hint: `Name the folder that has ${RECORD} in it.`,
    badInput: true,
  });
}

/** How a run was last started, for which none of its results has to be kept. */
export async function readRunInfo(dir: string): Promise<RunInfo | undefined> {
  let info: RunInfo | undefined;
  for await (const record of readJsonLines(join(dir, RECORD), { schema: recordSchema, version: RUN_VERSION }))
    if (record.type === "run_started") info = record.run;
  return info;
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

/** The run without the tasks that are flagged as possibly unfair. */
export function withoutFlagged(run: Run): Run {
  return withTasks(run, ({ flags }) => !flags?.length);
}

/** The run as if it had only some of its tasks. */
export function withTasks(
  { info, results, ...rest }: Run,
  keep: (task: RunInfo["tasks"][number]) => boolean,
): Run {
  const tasks = info.tasks.filter(keep);
  const kept = new Set(tasks.map(({ id }) => id));
  const planned = Math.round((info.planned * tasks.length) / Math.max(1, info.tasks.length));
  return {
    ...rest,
    info: { ...info, tasks, planned },
    results: results.filter(({ taskId }) => kept.has(taskId)),
  };
}
