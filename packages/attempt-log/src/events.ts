import { z } from "zod";

export const LOG_VERSION = 1;

const started = z.object({
  type: z.literal("attempt_started"),
  taskId: z.string().optional(),
  agent: z.string().optional(),
  trial: z.int().optional(),
});

const agentEvents = [
  z.object({ type: z.literal("message"), text: z.string() }),
  z.object({ type: z.literal("tool_call"), callId: z.string(), tool: z.string(), input: z.unknown() }),
  z.object({ type: z.literal("tool_result"), callId: z.string(), output: z.string(), isError: z.boolean() }),
] as const;

const harnessEvents = [
  z.object({ type: z.literal("phase_started"), phase: z.string() }),
  z.object({ type: z.literal("phase_ended"), phase: z.string(), durationMs: z.number() }),
  z.object({ type: z.literal("agent_started"), driver: z.string() }),
  // Loose, because it carries the driver's whole result.
  z.looseObject({ type: z.literal("agent_stopped"), stopReason: z.string(), summary: z.string() }),
  z.object({ type: z.literal("note"), text: z.string() }),
] as const;

const endEvents = [
  z.object({ type: z.literal("attempt_succeeded") }),
  z.object({
    type: z.literal("attempt_failed"),
    reason: z.string(),
    category: z.string().optional(),
    blame: z.string().optional(),
  }),
  z.object({ type: z.literal("attempt_aborted"), reason: z.string() }),
] as const;

const envelope = z.object({
  formatVersion: z.literal(LOG_VERSION),
  attemptId: z.string(),
  /** Counts from 0, without gaps. */
  seq: z.int().nonnegative(),
  time: z.iso.datetime(),
  mode: z.enum(["paused", "dry_run", "live"]),
});

const enveloped = (content: z.ZodObject): z.ZodObject => content.extend(envelope.shape);

/** Each kind is one flat object, since zod takes several times as long over an intersection. */
export const logEventSchema = z.discriminatedUnion("type", [
  enveloped(started),
  ...[...agentEvents, ...harnessEvents, ...endEvents].map(enveloped),
]) as z.ZodType as z.ZodType<LogEvent>;

export const agentEventSchema = z.discriminatedUnion("type", agentEvents);

export type LogEvent = z.infer<typeof envelope> & (StartEvent | ProgressEvent | EndEvent);
export type StartEvent = z.infer<typeof started>;
/** What an agent said or did, in the same form for every driver. */
export type AgentEvent = z.infer<(typeof agentEvents)[number]>;
export type ProgressEvent = AgentEvent | z.infer<(typeof harnessEvents)[number]>;
export type EndEvent = z.infer<(typeof endEvents)[number]>;
