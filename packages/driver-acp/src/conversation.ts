import { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import * as acp from "@agentclientprotocol/sdk";
import { type Ending, type Session, statusInText } from "@patchproof/driver/kit";
import { z } from "zod";
import type { Dialect } from "./dialect.js";
import { updateReader } from "./updates.js";

const AUTH_REQUIRED = -32000;
const count = z
  .number()
  .nullish()
  .transform((value) => value ?? 0);

// Neither is in the stable protocol, so each is read only where it has the expected shape.
const usageSchema = z.object({
  usage: z.object({
    totalTokens: count,
    inputTokens: count,
    outputTokens: count,
    thoughtTokens: count,
    cachedReadTokens: count,
  }),
});
const modelsSchema = z.object({ models: z.object({ currentModelId: z.string() }) });

/** One prompt, from `initialize` to its end. Undefined when the program went away without an answer. */
export async function converse(
  session: Session,
  dialect: Dialect,
  input: Writable,
  output: Readable,
): Promise<Ending | undefined> {
  const { agent, client } = acp.methods;
  const stream = acp.ndJsonStream(
    Writable.toWeb(input),
    Readable.toWeb(output) as ReadableStream<Uint8Array>,
  );
  const { readUpdate, readToolCall } = updateReader(session);
  const app = acp
    .client({ name: "patchproof" })
    .onNotification(client.session.update, ({ params: { update } }) => {
      if (!dialect.takes?.(update)) readUpdate(update);
    })
    .onRequest(client.session.requestPermission, ({ params }) => {
      readToolCall(params.toolCall);
      // "Always" might be saved in the user's own settings.
      const option =
        params.options.find(({ kind }) => kind === "allow_once") ??
        params.options.find(({ kind }) => kind === "allow_always");
      return {
        outcome:
          option && !session.isStopping
            ? { outcome: "selected", optionId: option.optionId }
            : { outcome: "cancelled" },
      };
    });
  let prompted = false as boolean;
  try {
    return await app.connectWith(stream, async (connection) => {
      // No file or terminal capability is offered: the program is in the workspace, and this process may not be.
      const { agentInfo } = await connection.request(agent.initialize, {
        protocolVersion: acp.PROTOCOL_VERSION,
        clientCapabilities: {},
      });
      const opened = await connection.request(agent.session.new, {
        cwd: session.task.workspace.root,
        mcpServers: dialect.hasServers ? [] : serversOf(session),
      });
      const chosen = opened.configOptions?.find(({ category }) => category === "model")?.currentValue;
      const model =
        typeof chosen === "string" ? chosen : modelsSchema.safeParse(opened).data?.models.currentModelId;
      session.report({ programVersion: agentInfo?.version, model: dialect.model ?? model });
      const { sessionId, configOptions } = opened;
      const offered = effortIn(configOptions);
      if (dialect.effort !== undefined) {
        const wanted: acp.SetSessionConfigOptionRequest | undefined = offered && {
          sessionId,
          configId: offered.id,
          value: dialect.effort,
        };
        // One that the model lacks is refused, and the record then shows what was used.
        const set =
          wanted && (await connection.request(agent.session.setConfigOption, wanted).catch(() => opened));
        session.variants.sawEffort(set ? String(effortIn(set.configOptions)?.currentValue) : null);
      } else if (offered) session.variants.sawEffort(String(offered.currentValue));

      const prompt: acp.ContentBlock[] = [{ type: "text", text: session.task.prompt }];
      prompted = true;
      const response = await connection.request(agent.session.prompt, { sessionId, prompt });
      if (!dialect.ignoresUsage) reportUsage(session, usageSchema.safeParse(response).data?.usage);
      // A program may list its skills only a moment after it has started.
      for (let wait = 0; wait < 50 && session.variants.awaitsSkills && !session.isStopping; wait++)
        await sleep(100);
      if (response.stopReason === "end_turn") return { stopReason: "completed", summary: "" };
      if (response.stopReason === "refusal") session.answered = true;
      const stopReason = response.stopReason === "max_turn_requests" ? "turn_limit" : "crash";
      return { stopReason, summary: `The agent stopped: ${response.stopReason}.` };
    });
  } catch (error) {
    if (!(error instanceof acp.RequestError)) return undefined;
    const text = error.data === undefined ? error.message : `${error.message} ${JSON.stringify(error.data)}`;
    const status =
      error.code === AUTH_REQUIRED
        ? 401
        : error.code >= 400 && error.code < 600
          ? error.code
          : statusInText(text);
    // Before the prompt, the provider has not been asked yet, and the same error would come again.
    if (!prompted && status === undefined) return { stopReason: "crash", summary: text };
    return session.failure(status, text);
  }
}

function effortIn(options: acp.NewSessionResponse["configOptions"]): acp.SessionConfigOption | undefined {
  return options?.find(({ category }) => category === "thought_level");
}

function serversOf({ variants }: Session): acp.McpServer[] {
  return Object.entries(variants.servers).map(([name, server]) => {
    if ("command" in server) return { name, ...server, env: [] };
    const headers = Object.entries(server.headers ?? {}).map(([header, value]) => ({ name: header, value }));
    return { type: "http", name, url: server.url, headers };
  });
}

/** Programs differ on whether their input includes the cached tokens. Their total tells. */
function reportUsage(session: Session, usage: z.infer<typeof usageSchema>["usage"] | undefined): void {
  if (!usage) return;
  const { totalTokens, inputTokens, outputTokens, thoughtTokens, cachedReadTokens } = usage;
  const output =
    outputTokens + (totalTokens >= inputTokens + outputTokens + thoughtTokens ? thoughtTokens : 0);
  session.report({
    tokens: { input: Math.max(inputTokens, totalTokens - output), cached: cachedReadTokens, output },
  });
}
