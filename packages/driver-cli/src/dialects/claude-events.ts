import type { DriverResult } from "@patchproof/driver";
import type { Session } from "@patchproof/driver/kit";
import { z } from "zod";
import { endingOf, endingSchema, statusOf } from "./claude-endings.js";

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

const resultSchema = endingSchema.extend({
  type: z.literal("result"),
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
    slash_commands: z.array(z.string()).catch([]),
    skills: z.array(z.string()).optional().catch(undefined),
    mcp_servers: z.array(z.object({ name: z.string(), status: z.string() })).catch([]),
  }),
  z.object({
    type: z.literal("system"),
    subtype: z.literal("api_retry"),
    error_status: z.number().nullish(),
    error: z.string().optional().catch(undefined),
  }),
  z.object({
    type: z.literal("stream_event"),
    event: z.object({
      type: z.literal("message_delta"),
      delta: z.object({ stop_reason: z.string().nullish() }),
      usage: z.object({ output_tokens: count }),
    }),
    parent_tool_use_id: z.string().nullish(),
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

/** Its own budget goes by its own prices, so one in the user's prices is kept by us. */
export function weKeepBudget({ prices, maxCost }: Session["launch"]["settings"]): boolean {
  return prices !== undefined && maxCost !== undefined;
}

/** Returns a function that takes Claude Code's events, one by one, into the session. */
export function claudeReader(session: Session): (event: unknown) => void {
  // One message comes as several events, each with the whole of its usage.
  const usageByMessage = new Map<string, Tokens>();
  const turns = new Set<string>();
  /** The message that is being streamed, for the agent and for each subagent. */
  const current = new Map<string, string>();
  let lastError: string | undefined;
  const holdToCost = (): void => {
    if (weKeepBudget(session.launch.settings)) session.holdToCost();
  };
  return (raw) => {
    const event = eventSchema.safeParse(raw).data;
    if (event?.type === "system" && event.subtype === "init") {
      session.report({ model: event.model, programVersion: event.claude_code_version });
      const { skills, mcp_servers: servers } = event;
      // A skill that has no description is only among the commands, and its model is offered it all the same.
      if (skills) session.variants.sawSkills((name) => [...skills, ...event.slash_commands].includes(name));
      for (const { name, status } of servers)
        if (status !== "pending") session.variants.sawServer(name, status === "connected");
    } else if (event?.type === "system") {
      const status = event.error_status ?? undefined;
      const cause = session.retrying(
        statusOf(event.error, status),
        status ? `The provider answered ${status}.` : "There was a connection error.",
      );
      // It would go on trying a bad key for minutes. A login of the user's may only need refreshing.
      if (status === 401 && session.launch.settings.home !== "inherit") session.stop(cause);
    } else if (event?.type === "stream_event") {
      // Until its end, a message has only the output of its first moment.
      const id = current.get(event.parent_tool_use_id ?? "") ?? "";
      const known = usageByMessage.get(id);
      if (!known) return;
      usageByMessage.set(id, { ...known, output: Math.max(known.output, event.event.usage.output_tokens) });
      session.report({ tokens: sum(usageByMessage.values()) });
      if (event.event.delta.stop_reason === "tool_use") holdToCost();
    } else if (event?.type === "assistant") {
      const { id, model, usage } = event.message;
      lastError = event.error;
      // It words its own errors as messages from the model.
      if (event.error !== undefined || model === "<synthetic>") return;
      session.resume();
      current.set(event.parent_tool_use_id ?? "", id);
      if (usage) usageByMessage.set(id, usage);
      if (!event.parent_tool_use_id) turns.add(id);
      session.report({
        turns: turns.size,
        tokens: usageByMessage.size > 0 ? sum(usageByMessage.values()) : undefined,
      });
      readContent(session, event.message.content);
      if (event.message.content.some((part) => part?.type === "tool_use")) holdToCost();
    } else if (event?.type === "user") {
      readContent(
        session,
        event.message.content.filter((part) => part?.type === "tool_result"),
      );
    } else if (event) {
      const byModel = Object.values(event.modelUsage);
      const cost =
        event.total_cost_usd === undefined ? undefined : { usd: event.total_cost_usd, estimated: true };
      session.report({
        cost,
        tokens: byModel.length > 0 ? sum(byModel) : usageByMessage.size > 0 ? undefined : event.usage,
      });
      if (event.usage?.input || event.usage?.output) session.answered = true;
      session.finish(endingOf(session, event, lastError));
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
