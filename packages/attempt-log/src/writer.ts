import { appendFileSync, closeSync, fstatSync, ftruncateSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { describeError, PatchproofError } from "@patchproof/errors";
import { z } from "zod";
import {
  type EndEvent,
  LOG_VERSION,
  type LogEvent,
  logEventSchema,
  type ProgressEvent,
  type StartEvent,
} from "./events.js";

export interface AttemptLogOptions extends Omit<StartEvent, "type"> {
  readonly attemptId: string;
  readonly mode: LogEvent["mode"];
  /** Sees each event once it is written. */
  readonly onEvent?: (event: LogEvent) => void;
}

/** Each event is in the file when its call returns, so a killed process loses at most a part of one line. */
export interface AttemptLog {
  readonly attemptId: string;
  /** The mode that events carry. Set it when the mode changes during the attempt. */
  mode: LogEvent["mode"];
  /** Throws for an event that could not be read back, and leaves the log as it was. So does `end`. */
  append(event: ProgressEvent): void;
  /** Runs `work` between a `phase_started` and a `phase_ended` event. */
  phase<T>(phase: string, work: () => Promise<T>): Promise<T>;
  /** Writes the last event and closes the file. */
  end(event: EndEvent): void;
}

type Body = StartEvent | ProgressEvent | EndEvent;

interface Entry {
  readonly event: LogEvent;
  readonly line: string;
}

/** Creates the file, which must not exist, and writes `attempt_started`. */
export function openAttemptLog(file: string, options: AttemptLogOptions): AttemptLog {
  const { attemptId, mode, onEvent, ...start } = options;
  let seq = 0;
  const entryOf = (body: Body, now: LogEvent["mode"]): Entry => {
    const envelope = {
      formatVersion: LOG_VERSION,
      attemptId,
      seq,
      time: new Date().toISOString(),
      // A mode that is not known lets nothing start, so it is logged as what it amounts to.
      mode: now === "live" || now === "dry_run" ? now : "paused",
    } as const;
    // The envelope comes first in the line, and a body cannot replace any part of it.
    const event = { ...envelope, ...body, ...envelope };
    return { event, line: lineOf(event) };
  };
  const first = entryOf({ type: "attempt_started", ...start }, mode);
  let descriptor: number | undefined = create(file);

  function write({ event, line }: Entry): void {
    if (descriptor === undefined) {
      throw new PatchproofError("LOG_ENDED", `The log of attempt ${attemptId} has ended.`, {
        hint: "Write every event before calling end().",
      });
    }
    appendWhole(descriptor, line);
    seq++;
    onEvent?.(event);
  }
  const append = (body: ProgressEvent): void => write(entryOf(body, log.mode));

  const log: AttemptLog = {
    attemptId,
    mode,
    append,
    async phase(phase, work) {
      const startedAt = performance.now();
      append({ type: "phase_started", phase });
      try {
        return await work();
      } finally {
        append({ type: "phase_ended", phase, durationMs: Math.round(performance.now() - startedAt) });
      }
    },
    end(event) {
      const last = entryOf(event, log.mode);
      try {
        write(last);
      } finally {
        if (descriptor !== undefined) closeSync(descriptor);
        descriptor = undefined;
      }
    },
  };
  write(first);
  return log;
}

/** It is the line that is checked, since JSON changes values such as NaN. A bad line would hide all that follow it. */
function lineOf(event: LogEvent): string {
  try {
    const json = JSON.stringify(event);
    logEventSchema.parse(JSON.parse(json));
    return `${json}\n`;
  } catch (cause) {
    const why = cause instanceof z.ZodError ? z.prettifyError(cause) : describeError(cause);
    throw new PatchproofError("EVENT_INVALID", `This event cannot be logged: ${why.replace(/\s+/g, " ")}`, {
      hint: 'Give an event that the `LogEvent` type describes. Anything else fits in `{ type: "note", text }`.',
      cause,
    });
  }
}

/** A part of a line, as a full disk leaves, would spoil the next event too. */
function appendWhole(descriptor: number, line: string): void {
  const { size } = fstatSync(descriptor);
  try {
    appendFileSync(descriptor, line);
  } catch (error) {
    ftruncateSync(descriptor, size);
    throw error;
  }
}

function create(file: string): number {
  try {
    mkdirSync(dirname(file), { recursive: true });
    return openSync(file, "ax");
  } catch (cause) {
    throw new PatchproofError("LOG_NOT_CREATED", `Cannot create the attempt log: ${describeError(cause)}`, {
      hint: "Give each attempt a new file in a writable folder. An existing log is never overwritten.",
      cause,
    });
  }
}
