import { createHash } from "node:crypto";

/** The same for the same data, in whatever order its keys are written. */
export function fingerprintOf(data: unknown): string {
  const sorted = (_: string, value: unknown): unknown =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return createHash("sha256").update(JSON.stringify(data, sorted)).digest("hex").slice(0, 16);
}
