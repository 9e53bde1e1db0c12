import type { Session } from "@patchproof/driver/kit";
import type { z } from "zod";
import { parseLine } from "./json-lines.js";

/**
 * Codex and Gemini print their usage only at a normal end, but keep a record of each call to the model
 * as they go. This reads the matching lines of those files. `folder` is shell text.
 */
export async function readRecords<T>(
  session: Session,
  where: { folder: string; name: string; pattern: string },
  schema: z.ZodType<T>,
): Promise<T[]> {
  const script = `find ${where.folder} -type f -name "$1" -exec grep -hE -e "$2" {} +`;
  const text = await session.ask(["/bin/sh", "-c", script, "sh", where.name, where.pattern]);
  return text.split("\n").flatMap((line) => parseLine(schema, line) ?? []);
}
