import { type Session, statusInText } from "@patchproof/driver/kit";
import { z } from "zod";
import { parseLine } from "../json-lines.js";
import { readRecords } from "../records.js";

// Its input already includes the cached tokens, and its output the reasoning.
const usage = z
  .object({ input_tokens: z.number(), cached_input_tokens: z.number().default(0), output_tokens: z.number() })
  .transform((u) => ({ input: u.input_tokens, cached: u.cached_input_tokens, output: u.output_tokens }));

const item = z.looseObject({
  id: z.string(),
  type: z.string(),
  text: z.string().optional(),
  aggregated_output: z.string().optional(),
  status: z.string().optional(),
});

const eventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("thread.started"), thread_id: z.string().regex(/^[\w-]+$/) }),
  z.object({ type: z.enum(["item.started", "item.completed"]), item }),
  z.object({ type: z.literal("error"), message: z.string() }),
  z.object({ type: z.literal("turn.completed"), usage: usage.optional() }),
  z.object({ type: z.literal("turn.failed"), error: z.object({ message: z.string() }) }),
]);

const recordSchema = z.object({
  payload: z.object({
    model: z.string().optional(),
    effort: z.string().nullish().catch(undefined),
    info: z.object({ total_token_usage: usage }).nullish(),
  }),
});

const NOT_TOOLS = ["reasoning", "todo_list"];

export function codexReader(session: Session): {
  read: (line: string) => Promise<void>;
  catchUp: () => Promise<unknown>;
  findSkills: () => Promise<void>;
} {
  const { events } = session;
  let thread: string | undefined;
  let final: z.infer<typeof usage> | undefined;

  const recorded = <T>(pattern: string, schema: z.ZodType<T>): Promise<T[]> =>
    readRecords(
      session,
      { folder: '"${CODEX_HOME:-$HOME/.codex}/sessions"', name: `*${thread ?? "none"}.jsonl`, pattern },
      schema,
    );

  /** Its record has the instructions that list the skills for the model. */
  async function findSkills(): Promise<void> {
    const told = JSON.stringify(await recorded('"role":"developer".*SKILL\\.md', z.unknown()));
    if (told !== "[]") session.variants.sawSkills((name) => told.includes(`\\n- ${name}: `));
  }

  /** Returns how many calls to the model are over, where its record can be read. */
  async function catchUp(): Promise<number | undefined> {
    if (thread === undefined) return undefined;
    const records = (await recorded('"type":"(token_count|turn_context)"', recordSchema)).map(
      ({ payload }) => payload,
    );
    if (records.length === 0) return undefined;
    session.variants.sawEffort(records.findLast(({ model }) => model)?.effort);
    const totals = records.flatMap(({ info }) => info?.total_token_usage ?? []);
    const turns = new Set(totals.map(({ input }) => input)).size;
    session.report({
      turns,
      tokens: final ?? totals.at(-1),
      model: records.findLast(({ model }) => model)?.model,
    });
    return turns;
  }

  async function readItem(
    { id, type, text = "", aggregated_output, status, ...input }: z.infer<typeof item>,
    over: boolean,
  ): Promise<void> {
    if (type === "error") return;
    session.answered = true;
    session.resume();
    if (NOT_TOOLS.includes(type)) return;
    if (type === "agent_message") {
      if (over) events.text(text);
      events.flush();
      return;
    }
    const before = events.rounds;
    events.toolCall(id, type, input);
    if (over) events.toolResult(id, aggregated_output ?? status ?? "", status !== "completed");
    if (over && events.rounds === before) return;
    // One call to the model can ask for several tools, and the record may be a call ahead of these events.
    const finished = await catchUp();
    session.holdToTurns(Math.min(events.rounds, (finished ?? Infinity) + 1));
    session.holdToCost();
  }

  async function read(line: string): Promise<void> {
    const event = parseLine(eventSchema, line);
    if (event?.type === "thread.started") thread = event.thread_id;
    else if (event?.type === "error") {
      // Not final: it is about to try again.
      const cause = session.retrying(statusInText(event.message), event.message);
      if (cause.stopReason === "authentication" && session.launch.settings.home !== "inherit")
        session.stop(cause);
    } else if (event?.type === "turn.completed") {
      final = event.usage;
      session.report({ tokens: final });
      session.finish({ stopReason: "completed", summary: "" });
    } else if (event?.type === "turn.failed") {
      session.finish(session.failure(statusInText(event.error.message), event.error.message));
    } else if (event) await readItem(event.item, event.type === "item.completed");
  }

  return { read, catchUp, findSkills };
}
