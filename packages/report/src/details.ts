import { open, readdir } from "node:fs/promises";
import { join } from "node:path";
import { type LogEvent, readAttemptLog } from "@patchproof/attempt-log";
import { describeError } from "@patchproof/errors";
import type { Result } from "./records.js";
import { taskFolder } from "./run-folder.js";

interface Entry {
  readonly kind: "message" | "call" | "result" | "error" | "note" | "output" | "cut";
  readonly text: string;
}

interface Phase {
  readonly name: string;
  /** From the attempt's start. */
  readonly atMs: number;
  readonly durationMs: number;
}

/** What an attempt's folder holds. A text that is cut short ends in a line that says so. */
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
  const { phases, transcript } = await readLogs(dir, limit);
  const spoke = transcript.some(({ kind }) => kind === "call" || kind === "message");
  const output = spoke ? undefined : await readStart(join(dir, "transcript.log"), limit);
  return {
    prompt: await readStart(join(dir, "prompt.md"), promptLimit),
    ...(flags.some(({ kind }) => kind === "secret_in_patch")
      ? { withheld: "The patch holds a credential, so it is not shown." }
      : { patch: await readStart(join(dir, "patch.diff"), limit) }),
    phases,
    transcript: output ? [...transcript, { kind: "output", text: output }] : transcript,
  };
}

export function readReference(runDir: string, taskId: string, limit: number): Promise<string | undefined> {
  return readStart(join(runDir, taskFolder(taskId), "reference.diff"), limit);
}

/** The logs of an attempt in their order. One that was resumed has its earlier logs beside the last. */
export async function logsIn(dir: string): Promise<string[]> {
  const rank = (name: string): number => Number(/\d+/.exec(name)?.[0] ?? Infinity);
  return (await readdir(dir).catch(() => []))
    .filter((name) => /^log(-\d+)?\.jsonl$/.test(name))
    .sort((a, b) => rank(a) - rank(b))
    .map((name) => join(dir, name));
}

async function readStart(file: string, limit: number): Promise<string | undefined> {
  const handle = await open(file).catch(() => undefined);
  if (!handle) return undefined;
  try {
    const { size } = await handle.stat();
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(Math.min(size, limit)));
    const text = buffer.toString("utf8", 0, bytesRead);
    return size > limit ? `${text}\n[cut: ${size - limit} more bytes are in the run folder]` : text;
  } finally {
    await handle.close();
  }
}

/** Keeps how the transcript began and how it ended. */
async function readLogs(dir: string, limit: number): Promise<Pick<Details, "phases" | "transcript">> {
  const [phases, head, tail] = [[] as Phase[], [] as Entry[], [] as Entry[]];
  const weight = ({ text }: Entry): number => text.length + 30;
  let [room, inTail, dropped, elapsed] = [limit / 2, 0, 0, 0];
  const keep = ({ kind, text }: Entry): void => {
    const most = Math.ceil(limit / 8);
    const entry = {
      kind,
      text:
        text.length > most ? `${text.slice(0, most)}\n[cut: ${text.length - most} more characters]` : text,
    };
    if ((room -= weight(entry)) >= 0) return void head.push(entry);
    tail.push(entry);
    for (inTail += weight(entry); inTail > limit / 2 && tail.length > 1; dropped++)
      inTail -= weight(tail.shift() ?? entry);
  };
  for (const file of await logsIn(dir)) {
    let origin: number | undefined;
    try {
      for await (const event of readAttemptLog(file)) {
        origin ??= Date.parse(event.time) - elapsed;
        elapsed = Date.parse(event.time) - origin;
        if (event.type === "phase_ended")
          phases.push({
            name: event.phase,
            atMs: Math.max(0, elapsed - event.durationMs),
            durationMs: event.durationMs,
          });
        const entry = entryOf(event);
        if (entry) keep(entry);
      }
    } catch (error) {
      keep({
        kind: "cut",
        text: `The rest of the log cannot be read: ${describeError(error).replace(`${dir}/`, "")}`,
      });
    }
  }
  const gap: Entry[] =
    dropped > 0 ? [{ kind: "cut", text: `[cut: ${dropped} more entries are in the run folder]` }] : [];
  return { phases, transcript: [...head, ...gap, ...tail] };
}

function entryOf(event: LogEvent): Entry | undefined {
  switch (event.type) {
    case "message":
      return { kind: "message", text: event.text };
    case "tool_call":
      return { kind: "call", text: `${event.tool} ${JSON.stringify(event.input ?? {})}` };
    case "tool_result":
      return { kind: event.isError ? "error" : "result", text: event.output };
    case "note":
      return event.text.includes("SHA-256 checksum") ? undefined : { kind: "note", text: event.text };
    default:
      return undefined;
  }
}
