import type { DriverResult } from "@patchproof/driver";
import { type Ending, providerFailure, type Session } from "@patchproof/driver/kit";
import { z } from "zod";

const count = z
  .number()
  .nullish()
  .transform((value) => value ?? 0);
const usage = z
  .object({
    input_tokens: count,
    output_tokens: count,
    cache_read_input_tokens: count,
    cache_creation_input_tokens: count,
  })
  .transform((u) =>
    tokens(u.input_tokens + u.cache_creation_input_tokens, u.cache_read_input_tokens, u.output_tokens),
  );
const modelUsage = z
  .object({
    inputTokens: count,
    outputTokens: count,
    cacheReadInputTokens: count,
    cacheCreationInputTokens: count,
  })
  .transform((u) =>
    tokens(u.inputTokens + u.cacheCreationInputTokens, u.cacheReadInputTokens, u.outputTokens),
  );

const texts = z
  .array(z.object({ text: z.string().default("") }))
  .transform((parts) => parts.map(({ text }) => text).join("\n"));
const block = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: z.string() }),
  z.object({ type: z.literal("tool_use"), id: z.string(), name: z.string(), input: z.unknown() }),
  z.object({
    type: z.literal("tool_result"),
    tool_use_id: z.string(),
    content: z.string().or(texts).catch(""),
    is_error: z.boolean().catch(false),
  }),
]);
const content = z.array(block.optional().catch(undefined)).catch([]);

const resultSchema = z.object({
  type: z.literal("result"),
  subtype: z.string(),
  is_error: z.boolean().default(false),
  result: z.string().nullish(),
  errors: z.array(z.string()).catch([]),
  api_error_status: z.number().nullish(),
  total_cost_usd: z.number().optional(),
  usage: usage.optional(),
  modelUsage: z.record(z.string(), modelUsage).catch({}),
});

const eventSchema = z.union([
  z.object({
    type: z.literal("system"),
    subtype: z.literal("init"),
    model: z.string().optional(),
    claude_code_version: z.string().optional(),
  }),
  z.object({
    type: z.literal("system"),
    subtype: z.literal("api_retry"),
    error_status: z.number().nullish(),
  }),
  z.object({
    type: z.literal("assistant"),
    message: z.object({
      id: z.string().default(""),
      model: z.string().optional(),
      content,
      usage: usage.optional(),
    }),
    parent_tool_use_id: z.string().nullish(),
    error: z.string().optional(),
  }),
  z.object({ type: z.literal("user"), message: z.object({ content }) }),
  resultSchema,
]);

type Tokens = NonNullable<DriverResult["tokens"]>;

/** Claude counts cached input apart from the rest. */
function tokens(fresh: number, cached: number, output: number): Tokens {
  return { input: fresh + cached, cached, output };
}

function sum(all: Iterable<Tokens>): Tokens {
  const total = { input: 0, cached: 0, output: 0 };
  for (const part of all) for (const key of ["input", "cached", "output"] as const) total[key] += part[key];
  return total;
}

/** Returns a function that takes Claude Code's events, one by one, into the session. */
export function claudeReader(session: Session): (event: unknown) => void {
  // One message comes as several events, each with the whole of its usage.
  const usageByMessage = new Map<string, Tokens>();
  const turns = new Set<string>();
  let lastError: string | undefined;
  return (raw) => {
    const event = eventSchema.safeParse(raw).data;
    if (event?.type === "system" && event.subtype === "init") {
      session.report({ model: event.model, programVersion: event.claude_code_version });
    } else if (event?.type === "system") {
      const status = event.error_status ?? undefined;
      session.waitingOn = providerFailure(
        status,
        status ? `The provider answered ${status}.` : "There was a connection error.",
      );
      // It would go on trying a bad key for minutes. A login of the user's may only need refreshing.
      if (status === 401 && session.launch.settings.home !== "inherit") session.stop(session.waitingOn);
    } else if (event?.type === "assistant") {
      const { id, model, usage } = event.message;
      lastError = event.error;
      // It words its own errors as messages from the model.
      if (event.error !== undefined || model === "<synthetic>") return;
      session.resume();
      if (usage) usageByMessage.set(id, usage);
      if (!event.parent_tool_use_id) turns.add(id);
      session.report({
        turns: turns.size,
        tokens: usageByMessage.size > 0 ? sum(usageByMessage.values()) : undefined,
      });
      readContent(session, event.message.content);
    } else if (event?.type === "user") {
      readContent(
        session,
        event.message.content.filter((part) => part?.type === "tool_result"),
      );
    } else if (event) {
      const byModel = Object.values(event.modelUsage);
      const cost =
        event.total_cost_usd === undefined ? undefined : { usd: event.total_cost_usd, estimated: false };
      session.report({
        cost,
        tokens: byModel.length > 0 ? sum(byModel) : usageByMessage.size > 0 ? undefined : event.usage,
      });
      session.finish(endingOf(event, lastError));
    }
  };
}

function readContent({ events }: Session, parts: z.infer<typeof content>): void {
  for (const part of parts) {
    if (part?.type === "text") events.text(part.text);
    else if (part?.type === "tool_use") events.toolCall(part.id, part.name, part.input);
    else if (part) events.toolResult(part.tool_use_id, part.content, part.is_error);
  }
  events.flush();
}

const STATUS_OF: Record<string, number> = {
  authentication_failed: 401,
  billing_error: 402,
  rate_limit: 429,
  server_error: 500,
};

function endingOf(event: z.infer<typeof resultSchema>, lastError: string | undefined): Ending {
  const summary = event.result ?? event.errors.join("\n");
  if (event.subtype === "error_max_turns") return { stopReason: "turn_limit", summary };
  if (event.subtype === "error_max_budget_usd") return { stopReason: "cost_limit", summary };
  if (event.subtype !== "success") return { stopReason: "crash", summary: summary || event.subtype };
  if (!event.is_error) return { stopReason: "completed", summary };
  // A failed request also ends with the subtype `success`. If it never got an answer, that cannot be the agent's doing.
  const neverAnswered = lastError === undefined && !event.usage?.input && !event.usage?.output;
  const status = event.api_error_status ?? STATUS_OF[lastError ?? ""] ?? (neverAnswered ? 500 : undefined);
  return providerFailure(status, summary || "The request to the provider failed.");
}
