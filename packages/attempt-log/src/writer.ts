import { appendFileSync, closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { describeError, PatchproofError } from "@patchproof/errors";
import { type EndEvent, LOG_VERSION, type LogEvent, type ProgressEvent, type StartEvent } from "./events.js";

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
  append(event: ProgressEvent): void;
  /** Runs `work` between a `phase_started` and a `phase_ended` event. */
  phase<T>(phase: string, work: () => Promise<T>): Promise<T>;
  /** Writes the last event and closes the file. */
  end(event: EndEvent): void;
}

/** Creates the file, which must not exist, and writes `attempt_started`. */
export function openAttemptLog(file: string, options: AttemptLogOptions): AttemptLog {
  const { attemptId, mode, onEvent, ...start } = options;
  let descriptor: number | undefined = create(file);
  let seq = 0;

  function write(body: StartEvent | ProgressEvent | EndEvent): void {
    if (descriptor === undefined) {
      throw new PatchproofError("LOG_ENDED", `The log of attempt ${attemptId} has ended.`, {
        hint: "Write every event before calling end().",
      });
    }
    const envelope = {
      formatVersion: LOG_VERSION,
      attemptId,
      seq,
      time: new Date().toISOString(),
      mode: log.mode,
    } as const;
    // The envelope comes first in the line, and a body cannot replace any part of it.
    const event = { ...envelope, ...body, ...envelope };
    appendFileSync(descriptor, `${JSON.stringify(event)}\n`);
    seq++;
    onEvent?.(event);
  }

  const log: AttemptLog = {
    attemptId,
    mode,
    append: write,
    async phase(phase, work) {
      const startedAt = performance.now();
      write({ type: "phase_started", phase });
      try {
        return await work();
      } finally {
        write({ type: "phase_ended", phase, durationMs: Math.round(performance.now() - startedAt) });
      }
    },
    end(event) {
      try {
        write(event);
      } finally {
        if (descriptor !== undefined) closeSync(descriptor);
        descriptor = undefined;
      }
    },
  };
  write({ type: "attempt_started", ...start });
  return log;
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
