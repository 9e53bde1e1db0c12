import type { CommandResult } from "@patchproof/command-runner";
import { type Ending, type Session, statusInText } from "@patchproof/driver/kit";
import { z } from "zod";
import { parseLine } from "../json-lines.js";
import { readRecords } from "../records.js";

const error = z.object({ type: z.string().optional(), message: z.string() });

const eventSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("init"),
    session_id: z.string().regex(/^[\w-]+$/),
    model: z.string().optional(),
  }),
  z.object({ type: z.literal("message"), role: z.literal("assistant"), content: z.string() }),
  z.object({
    type: z.literal("tool_use"),
    tool_id: z.string(),
    tool_name: z.string(),
    parameters: z.unknown(),
  }),
  z.object({
    type: z.literal("tool_result"),
    tool_id: z.string(),
    status: z.string(),
    output: z.string().optional(),
    error: error.optional(),
  }),
  z.object({ type: z.literal("error"), severity: z.string().optional(), message: z.string() }),
  z.object({
    type: z.literal("result"),
    status: z.string(),
    error: error.optional(),
    stats: z
      .object({
        total_tokens: z.number().default(0),
        input_tokens: z.number(),
        output_tokens: z.number(),
        cached: z.number().default(0),
      })
      .optional(),
  }),
]);

const recordSchema = z.object({
  id: z.string(),
  tokens: z.object({
    input: z.number(),
    cached: z.number().default(0),
    output: z.number(),
    thoughts: z.number().default(0),
  }),
});

const EXIT_NO_LOGIN = 41;
/** After a failed request, it exits with the HTTP status modulo 256. */
const STATUSES = [400, 401, 402, 403, 404, 408, 429, 499, 500, 502, 503, 504, 529];
/** The status that each of its own kinds of error stands for. */
const STATUS_OF: Partial<Record<string, number>> = {
  FatalAuthenticationError: 401,
  UnauthorizedError: 401,
  ForbiddenError: 403,
  ValidationRequiredError: 403,
  ModelNotFoundError: 404,
  RetryableQuotaError: 429,
  TerminalQuotaError: 429,
};
const TURN_LIMIT = "Maximum session turns exceeded";

export function geminiReader(session: Session): {
  read: (line: string) => Promise<void>;
  readError: (line: string) => void;
  afterExit: (exit: CommandResult) => Promise<Ending | undefined>;
} {
  const { events } = session;
  let id: string | undefined;
  let failure: string | undefined;
  /** After an `error` event, its result says only that there was one. */
  let lastError: string | undefined;
  let totalled = false;

  async function catchUp(): Promise<number | undefined> {
    if (id === undefined) return undefined;
    const where = {
      folder: '"${GEMINI_CLI_HOME:-$HOME}/.gemini/tmp"',
      name: `session-*${id.slice(0, 8)}.jsonl`,
      pattern: '"tokens":\\{',
    };
    // A message is recorded again each time that it changes.
    const calls = new Map(
      (await readRecords(session, where, recordSchema)).map((record) => [record.id, record.tokens]),
    );
    if (calls.size === 0) return undefined;
    const total = (key: "input" | "cached" | "output" | "thoughts"): number =>
      [...calls.values()].reduce((sum, tokens) => sum + tokens[key], 0);
    const tokens = {
      input: total("input"),
      cached: total("cached"),
      output: total("output") + total("thoughts"),
    };
    session.report({ turns: calls.size, tokens: totalled ? undefined : tokens });
    return calls.size;
  }

  async function read(line: string): Promise<void> {
    const event = parseLine(eventSchema, line);
    if (event?.type === "message" || event?.type === "tool_use") session.resume();
    if (event?.type === "init") {
      id = event.session_id;
      session.report({ model: event.model });
    } else if (event?.type === "message") events.text(event.content);
    else if (event?.type === "tool_use") {
      events.toolCall(event.tool_id, event.tool_name, event.parameters);
      await catchUp();
      // Its own limit is in a settings file, which we do not write when that is the user's.
      session.holdToTurns(events.rounds);
      session.holdToCost();
    } else if (event?.type === "tool_result") {
      events.toolResult(
        event.tool_id,
        event.output ?? event.error?.message ?? "",
        event.status !== "success",
      );
    } else if (event?.type === "error") {
      if (event.message === TURN_LIMIT) session.holdToTurns(Infinity);
      else if (event.severity !== "warning") lastError = event.message;
    } else if (event) {
      const { stats, error } = event;
      totalled = stats !== undefined;
      // Its output leaves out the thinking, which is billed as output and is in the total.
      const output = stats && Math.max(stats.output_tokens, stats.total_tokens - stats.input_tokens);
      session.report({
        tokens: stats && { input: stats.input_tokens, cached: stats.cached, output: output ?? 0 },
      });
      if (event.status === "success") session.finish({ stopReason: "completed", summary: "" });
      else if (error?.type === "FatalTurnLimitedError") session.holdToTurns(Infinity);
      else {
        failure = error?.message ?? lastError ?? "It reported an error.";
        session.finish(session.failure(STATUS_OF[error?.type ?? ""] ?? statusInText(failure), failure));
      }
    }
  }

  /** It tells of its retries only here. */
  function readError(line: string): void {
    if (/^Attempt \d+ failed/.test(line)) session.retrying(statusInText(line), line);
  }

  async function afterExit({ outcome, stderr }: CommandResult): Promise<Ending | undefined> {
    await catchUp();
    const exitCode = outcome.kind === "exited" ? outcome.exitCode : undefined;
    const status = STATUSES.find((candidate) => candidate % 256 === exitCode);
    if (failure !== undefined && status !== undefined) session.finish(session.failure(status, failure));
    return exitCode === EXIT_NO_LOGIN
      ? { stopReason: "authentication", summary: stderr.text.trim() }
      : undefined;
  }

  return { read, readError, afterExit };
}
