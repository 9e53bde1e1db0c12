import { PatchproofError, type Position } from "@patchproof/errors";
import type { z } from "zod";
import { explainIssue, firstIssue } from "./issues.js";

export interface Located {
  readonly value: unknown;
  readonly position: Position;
}

/** The records of a JSON or JSONL file, whatever its name says. Undefined when its first line is neither. */
export function splitRecords(file: string, text: string): Located[] | undefined {
  const whole = parse(text);
  if (Array.isArray(whole)) return whole.map((value: unknown) => ({ value, position: { file } }));
  if (whole !== undefined) return [{ value: whole, position: { file } }];
  const lines = text
    .split("\n")
    .map((line, i) => ({ line, position: { file, line: i + 1 } }))
    .filter(({ line }) => !/^\s*($|#|\/\/)/.test(line));
  if (typeof parse(lines[0]?.line ?? "") !== "object") return undefined;
  return lines.map(({ line, position }) => {
    const value = parse(line);
    if (value !== undefined) return { value, position };
    throw new PatchproofError("FILE_SYNTAX", "This line is not a whole JSON object.", {
      hint: "Write one object to a line.",
      position,
      badInput: true,
    });
  });
}

export function parseRecord<T>(schema: z.ZodType<T>, { value, position }: Located, index: number): T {
  const result = schema.safeParse(value, { error: (issue) => explainIssue(issue, []) });
  if (result.success) return result.data;
  const { message } = firstIssue(result.error.issues, []);
  throw new PatchproofError("FILE_INVALID", `Record ${index + 1}: ${message}`, {
    hint: "See docs/interchange.md for the fields.",
    position,
    badInput: true,
  });
}

export function refuseRepeats(keys: readonly string[], records: readonly Located[]): void {
  const seen = new Set<string>();
  const at = keys.findIndex((key) => seen.size === seen.add(key).size);
  if (at >= 0)
    throw new PatchproofError("DUPLICATE_TASK", `${keys[at] ?? ""} comes twice.`, {
      hint: "Keep one of the two.",
      position: records[at]?.position,
      badInput: true,
    });
}

export function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
