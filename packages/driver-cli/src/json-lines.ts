import type { z } from "zod";

/** A program that streams events is never silent for longer than its longest command. */
export const IDLE_TIMEOUT_MS = 12 * 60_000;

/** Undefined for a line that is not JSON, or is an event that we have no use for. Programs add new ones all the time. */
export function parseLine<T>(schema: z.ZodType<T>, line: string): T | undefined {
  if (!line.startsWith("{")) return undefined;
  try {
    return schema.safeParse(JSON.parse(line)).data;
  } catch {
    return undefined;
  }
}

export function flag(name: string, value: string | number | undefined): string[] {
  return value === undefined ? [] : [name, String(value)];
}
