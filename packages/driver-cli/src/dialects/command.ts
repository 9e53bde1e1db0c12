import { explainResult, succeeded } from "@patchproof/command-runner";
import type { Driver } from "@patchproof/driver";
import { type Ending, programDriver, type Session } from "@patchproof/driver/kit";
import { z } from "zod";
import { parseLine } from "../json-lines.js";
import type { CommandSettings } from "../settings.js";

/** How much of the end of plain output is its message, and its summary. `transcript.log` has all of it. */
const MOST = { message: 16_000, summary: 2000 };
const count = z.number().nonnegative();

const eventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("message"), text: z.string() }),
  z.object({
    type: z.literal("tool_call"),
    callId: z.string(),
    tool: z.string(),
    input: z.unknown().optional(),
  }),
  z.object({
    type: z.literal("tool_result"),
    callId: z.string(),
    output: z.string(),
    isError: z.boolean().default(false),
  }),
  z.object({
    type: z.literal("usage"),
    model: z.string().optional(),
    programVersion: z.string().optional(),
    turns: count.optional(),
    tokens: z.object({ input: count, cached: count.default(0), output: count }).optional(),
    costUsd: count.optional(),
  }),
  z.object({ type: z.literal("provider_error"), status: z.int(), text: z.string().optional() }),
  z.object({ type: z.literal("done") }),
]);

const envelope = z.looseObject({ type: z.enum(eventSchema.options.map(({ shape }) => shape.type.value)) });

/** Any program as an agent: the prompt is on its stdin, the workspace is its folder, and exit code 0 means done. */
export function commandDriver(settings: CommandSettings): Driver {
  return programDriver(
    {
      name: "command",
      installHint: "Check the agent's command, and quote a path that has spaces. It runs in the workspace.",
      version: "none",
      async run(session) {
        const { prompt, criteriaFile, limits } = session.task;
        const speaksEvents = settings.output === "events";
        const exit = await session.start([...session.launch.command, ...(settings.args ?? [])], {
          stdin: prompt,
          env: { PATCHPROOF_CRITERIA_FILE: criteriaFile, PATCHPROOF_MAX_TURNS: String(limits.maxTurns) },
          onLine: speaksEvents ? (line) => read(session, eventIn(session, line)) : undefined,
        });
        const plain = speaksEvents ? "" : exit.stdout.text.trim();
        session.events.text(endOf(plain, MOST.message));
        const crash: Ending = { stopReason: "crash", summary: `The agent ${explainResult(exit, 5)}` };
        return session.conclude(
          exit,
          succeeded(exit)
            ? { stopReason: "completed", summary: endOf(plain, MOST.summary) }
            : speaksEvents
              ? undefined
              : crash,
        );
      },
    },
    settings,
  );
}

function endOf(text: string, most: number): string {
  return text.length > most ? `[… earlier output is in transcript.log …]\n${text.slice(-most)}` : text;
}

/** Other output may stand between the events, but one that is meant as an event and cannot be read gets a warning. */
function eventIn(session: Session, line: string): z.infer<typeof eventSchema> | undefined {
  const given = parseLine(envelope, line);
  if (!given) return undefined;
  const { data, error } = eventSchema.safeParse(given);
  const problem = `The agent printed a \`${given.type}\` event`;
  if (error) session.warn(`${problem} that is not valid: ${z.prettifyError(error).replace(/\s+/g, " ")}`);
  const unknown = data?.type === "usage" ? Object.keys(given).filter((key) => !(key in data)) : [];
  if (unknown.length > 0) {
    session.warn(
      `${problem} with \`${unknown.join("`, `")}\`, which patchproof does not read. Its figures are \`turns\`, \`tokens\` and \`costUsd\`.`,
    );
  }
  return data;
}

function read(session: Session, event: z.infer<typeof eventSchema> | undefined): void {
  const { events } = session;
  // It has got over an error of its provider.
  if (event?.type === "message" || event?.type === "tool_call") session.resume();
  if (event?.type === "message") {
    events.text(event.text);
    events.flush();
  } else if (event?.type === "tool_call") {
    events.toolCall(event.callId, event.tool, event.input);
    session.holdToTurns(events.rounds);
    session.holdToCost();
  } else if (event?.type === "tool_result") {
    events.toolResult(event.callId, event.output, event.isError);
  } else if (event?.type === "usage") {
    const { type, costUsd, ...figures } = event;
    session.report({
      ...figures,
      cost: costUsd === undefined ? undefined : { usd: costUsd, estimated: false },
    });
    session.holdToTurns(figures.turns ?? 0);
    session.holdToCost();
  } else if (event?.type === "provider_error") {
    session.finish(session.failure(event.status, event.text ?? `The provider answered ${event.status}.`));
  } else if (event?.type === "done") {
    session.finish({ stopReason: "completed", summary: "" });
  }
}
