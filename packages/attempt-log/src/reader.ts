import { readJsonLines, type ReadOptions } from "@patchproof/storage";
import { LOG_VERSION, type LogEvent, logEventSchema } from "./events.js";

export function readAttemptLog(file: string, options?: ReadOptions): AsyncGenerator<LogEvent> {
  return readJsonLines(file, { schema: logEventSchema, version: LOG_VERSION }, options);
}
