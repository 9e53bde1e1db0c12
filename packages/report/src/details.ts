import { readdirSync } from "node:fs";
import { join } from "node:path";
import { type LogEvent, readAttemptLog } from "@patchproof/attempt-log";
import { describeError } from "@patchproof/errors";
import { readCut, readEnds } from "./file-ends.js";
import { filesOfPatch, type PatchedFile } from "./patch-files.js";
import type { Result } from "./records.js";
import { taskFolder } from "./run-folder.js";
import { type Action, actionOf } from "./tool-calls.js";

/** Of a larger patch, only this much is divided into its files. */
const MOST_PATCH_BYTES = 64_000_000;

interface Entry {
  readonly kind: "message" | "call" | "result" | "error" | "note" | "output" | "stderr" | "cut";
  readonly text: string;
  /** From the attempt's start. What a plain program printed has no time. */
  readonly atMs?: number;
  readonly action?: Action;
}

interface Phase {
  readonly name: string;
  /** From the attempt's start. */
  readonly atMs: number;
  readonly durationMs: number;
}

/** What an attempt's folder holds. A text that is cut short has a line that says so. */
export interface Details {
  readonly prompt?: string;
  readonly patch?: string;
  /** Why the patch is not given, though there is one. */
  readonly withheld?: string;
  readonly phases: readonly Phase[];
  readonly transcript: readonly Entry[];
}

/** Each of the patch and the transcript gets about `limit` characters. Missing and damaged files are no error. */
export async function readDetails(
  runDir: string,
  { folder, flags }: Result,
  limit: number,
  promptLimit = limit,
): Promise<Details> {
  if (folder === undefined) return { phases: [], transcript: [] };
  const dir = join(runDir, folder);
  const names = namesIn(dir);
  const read = (name: string, first: number, last?: number): string | undefined =>
    names.includes(name) ? readCut(join(dir, name), first, last) : undefined;
  const { phases, transcript } = await readLogs(dir, names, limit);
  const half = Math.ceil(limit / 2);
  const output = transcript.some(({ kind }) => kind === "call")
    ? undefined
    : read("transcript.log", half, half);
  const stderr = read("stderr.log", Math.ceil(half / 4), half)?.trim();
  return {
    prompt: read("prompt.md", promptLimit),
    ...(flags.some(({ kind }) => kind === "secret_in_patch")
      ? { withheld: "The patch holds a credential, so it is not shown." }
      : { patch: read("patch.diff", limit) }),
    phases,
    transcript: [
      ...withOutput(transcript, output),
      ...(stderr ? [{ kind: "stderr", text: stderr } as const] : []),
    ],
  };
}

/** A plain program's one message is only the end of what it printed, so all of that takes its place. */
function withOutput(transcript: readonly Entry[], output = ""): readonly Entry[] {
  const last = transcript.findLast(({ kind }) => kind === "message");
  const printed = { kind: "output", text: output } as const;
  if (!last) return output ? [...transcript, printed] : transcript;
  const isPart = output.trim() !== last.text && output.trimEnd().endsWith(last.text.slice(-100));
  return isPart ? transcript.map((entry) => (entry === last ? printed : entry)) : transcript;
}

/** A patch by its files. `left` bytes of it were not read. */
interface PatchParts {
  readonly files: readonly PatchedFile[];
  readonly left: number;
}

export function readPatchOf(runDir: string, { folder }: Result): PatchParts | undefined {
  return folder === undefined ? undefined : readParts(join(runDir, folder, "patch.diff"));
}

export function readReference(runDir: string, taskId: string): PatchParts | undefined {
  return readParts(join(runDir, taskFolder(taskId), "reference.diff"));
}

function readParts(file: string): PatchParts | undefined {
  const ends = readEnds(file, MOST_PATCH_BYTES);
  if (!ends?.head.length) return undefined;
  const files = filesOfPatch(ends.head);
  // Predictions need not come from git.
  const whole = { path: "patch.diff", added: 0, removed: 0, hunks: ends.head.toString() };
  return { files: files.length > 0 ? files : [whole], left: ends.left };
}

function namesIn(dir: string): string[] {
  try {
    return readdirSync(dir);
  } catch {
    return [];
  }
}

/** The logs of an attempt in their order. One that was resumed has its earlier logs beside the last. */
export function logsIn(dir: string, names = namesIn(dir)): string[] {
  const rank = (name: string): number => Number(/\d+/.exec(name)?.[0] ?? Infinity);
  return names
    .filter((name) => /^log(-\d+)?\.jsonl$/.test(name))
    .sort((a, b) => rank(a) - rank(b))
    .map((name) => join(dir, name));
}

type Timed = readonly [event: LogEvent | { type: "damage"; text: string }, atMs: number];

/** Keeps how the transcript began and how it ended. */
async function readLogs(
  dir: string,
  names: string[],
  limit: number,
): Promise<Pick<Details, "phases" | "transcript">> {
  const [phases, head, tail] = [[] as Phase[], [] as Timed[], [] as { timed: Timed; weight: number }[]];
  const most = Math.max(200, Math.ceil(limit / 8));
  let [room, inTail, dropped, elapsed] = [limit / 2, 0, 0, 0];
  const keep = (timed: Timed): void => {
    const text = textOf(timed[0]);
    if (text === undefined) return;
    const weight = Math.min(text.length, most) + 30;
    if ((room -= weight) >= 0) return void head.push(timed);
    tail.push({ timed, weight });
    for (inTail += weight; inTail > limit / 2 && tail.length > 1; dropped++)
      inTail -= tail.shift()?.weight ?? 0;
  };
  for (const file of logsIn(dir, names)) {
    let origin: number | undefined;
    try {
      for await (const event of readAttemptLog(file)) {
        const time = Date.parse(event.time);
        origin ??= time - elapsed;
        elapsed = time - origin;
        if (event.type === "phase_ended")
          phases.push({
            name: event.phase,
            atMs: Math.max(0, elapsed - event.durationMs),
            durationMs: event.durationMs,
          });
        keep([event, elapsed]);
      }
    } catch (error) {
      const text = `The rest of the log cannot be read: ${describeError(error).replace(`${dir}/`, "")}`;
      keep([{ type: "damage", text }, elapsed]);
    }
  }
  const gap: Entry[] =
    dropped > 0 ? [{ kind: "cut", text: `[cut: ${dropped} more entries are in the run folder]` }] : [];
  const entries = (some: readonly Timed[]): Entry[] => some.map((timed) => entryOf(timed, most));
  return { phases, transcript: [...entries(head), ...gap, ...entries(tail.map(({ timed }) => timed))] };
}

/** Undefined for an event that is no part of a transcript. */
function textOf(event: Timed[0]): string | undefined {
  if (event.type === "tool_call") return `${event.tool} ${JSON.stringify(event.input ?? {})}`;
  if (event.type === "tool_result") return event.output;
  if (event.type === "note" && event.text.includes("SHA-256 checksum")) return undefined;
  return event.type === "message" || event.type === "note" || event.type === "damage"
    ? event.text
    : undefined;
}

function entryOf([event, atMs]: Timed, most: number): Entry {
  const cut = (text: string): string =>
    text.length > most ? `${text.slice(0, most)}\n[cut: ${text.length - most} more characters]` : text;
  const entry = { text: cut(textOf(event) ?? ""), atMs };
  if (event.type === "damage") return { kind: "cut", text: event.text };
  if (event.type === "tool_result") return { kind: event.isError ? "error" : "result", ...entry };
  if (event.type !== "tool_call") return { kind: event.type === "note" ? "note" : "message", ...entry };
  const whole = actionOf(event.tool, event.input);
  const action =
    whole.as === "edit"
      ? { ...whole, before: whole.before && cut(whole.before), after: cut(whole.after) }
      : { ...whole, text: cut(whole.text) };
  return { kind: "call", ...entry, action };
}
