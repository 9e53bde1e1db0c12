// A driver may be a user's plain JavaScript. What it gives is stored, and one wrong value would make a run unreadable.
import type { AgentEvent } from "@patchproof/attempt-log";
import { agentEventSchema } from "@patchproof/attempt-log/internal";
import { redact } from "@patchproof/command-runner";
import { z } from "zod";
import type { DriverResult } from "./types.js";

const resultSchema = z.object({
  stopReason: z.enum([
    "completed",
    "turn_limit",
    "time_limit",
    "cost_limit",
    "resource_limit",
    "authentication",
    "rate_limit",
    "provider_error",
    "crash",
    "cancelled",
    "not_installed",
  ]),
  summary: z.string(),
  hint: z.string().optional(),
  programVersion: z.string().optional(),
  model: z.string().optional(),
  home: z.enum(["isolated", "inherit"]).optional(),
  network: z.enum(["open", "restricted", "loopback"]).optional(),
  refusedHosts: z.array(z.string()).optional(),
  variants: z
    .array(
      z.object({
        kind: z.enum(["effort", "skill", "mcp_server", "file", "removed_file"]),
        name: z.string(),
        inForce: z.boolean().nullable(),
        uses: z.int().optional(),
        detail: z.string().optional(),
      }),
    )
    .optional(),
  turns: z.number().optional(),
  tokens: z.object({ input: z.number(), cached: z.number(), output: z.number() }).optional(),
  cost: z.object({ usd: z.number(), estimated: z.boolean() }).optional(),
});

const FIGURES =
  "Its figures are `turns`, `tokens: { input, cached, output }` and `cost: { usd, estimated }`.";

/** A key that is not known gets a warning and no more, since the agent's work is done and paid for. */
export function checkedResult(value: unknown, warn: (text: string) => void): DriverResult {
  const result = parse(resultSchema, value, "The driver's `run` has to return `{ stopReason, summary }`");
  const unknown = keysLeftOut(value, result).map((key) => `\`${key}\``);
  if (unknown.length > 0)
    warn(`The driver's \`run\` returned ${unknown.join(", ")}, which patchproof does not read. ${FIGURES}`);
  return result;
}

function keysLeftOut(given: unknown, kept: unknown): string[] {
  if (typeof given !== "object" || given === null) return [];
  const known = new Map<string, unknown>(Object.entries(kept as object));
  return Object.entries(given).flatMap(([key, value]) => {
    if (known.has(key)) return keysLeftOut(value, known.get(key)).map((inner) => `${key}.${inner}`);
    return value === undefined ? [] : [key];
  });
}

/** Also takes the secrets out of it. */
export function checkedEvent(event: AgentEvent, secrets: readonly string[]): AgentEvent {
  const clean = (key: string, value: unknown): unknown =>
    typeof value === "string" && key !== "type" ? redact(value, secrets) : value;
  return parse(
    agentEventSchema,
    JSON.parse(JSON.stringify(event, clean)),
    "The driver emitted no valid event",
  );
}

function parse<T>(schema: z.ZodType<T>, value: unknown, problem: string): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new Error(`${problem}: ${z.prettifyError(parsed.error).replace(/\s+/g, " ")}`);
}
