import { randomUUID } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { openAttemptLog } from "@patchproof/attempt-log";
import { findSecrets, redact } from "@patchproof/command-runner";
import { type DriverResult, invokeDriver } from "@patchproof/driver";
import type { Repository } from "@patchproof/workspace";
import { checkNetwork } from "./agents/network.js";
import type { Agent } from "./types.js";

const ANSWER_FILE = ".patchproof-answer.md";
const MOST_CHARACTERS = 20_000;
const LASTING = ["authentication", "not_installed", "rate_limit", "provider_error"];

export interface Question {
  readonly agent: Agent;
  /** The agent may read this commit. Nothing is installed in it, and what the agent changes is thrown away. */
  readonly repository: Repository;
  readonly commit: string;
  readonly text: string;
  /** A new folder for the log, the question and the answer. */
  readonly dir: string;
  readonly signal?: AbortSignal;
}

export type Answer = { /** In US dollars, where the agent reported it. */ readonly usd?: number } & (
  | { readonly kind: "answered"; readonly text: string; readonly model?: string }
  | {
      readonly kind: "failed";
      readonly stopReason: DriverResult["stopReason"];
      /** The next question would fare no better. */
      readonly isLasting: boolean;
      readonly reason: string;
      readonly hint?: string;
    }
);

/** Asks an agent for a text, not a patch. It rejects when `signal` aborts, and where the agent's network cannot be enforced. */
export async function consultAgent({
  agent,
  repository,
  commit,
  text,
  dir,
  signal,
}: Question): Promise<Answer> {
  await checkNetwork([agent], repository);
  const prompt = `${text}\n\nWrite your answer, and nothing else, into the file ${ANSWER_FILE} in the current folder. Change no other file. Nobody can answer questions.\n`;
  const workspace = await repository.createWorkspace(commit);
  try {
    const seen = { lastMessage: "", hasTools: false };
    const log = openAttemptLog(join(dir, "log.jsonl"), {
      attemptId: randomUUID(),
      agent: agent.name,
      mode: "dry_run",
      onEvent(event) {
        if (event.type === "message") seen.lastMessage = event.text;
        seen.hasTools ||= event.type === "tool_call";
      },
    });
    await writeFile(join(dir, "prompt.md"), prompt);
    const { driver, files, without, limits } = agent;
    const task = { workspace, prompt, limits };
    const run = await invokeDriver({
      driver,
      files,
      without,
      task,
      mode: "dry_run",
      log,
      signal,
      outputDir: dir,
    });
    const written = (await workspace.readFile(ANSWER_FILE))?.toString();
    const secrets = [...(driver.secrets?.() ?? []), ...findSecrets(process.env)];
    // A program that has no tools can only print. The last message of any other is likely to be "Done."
    const answer = redact(written ?? (seen.hasTools ? "" : seen.lastMessage), secrets)
      .replaceAll("\r\n", "\n")
      .trim();
    const [usd, reason] = [run.cost?.usd, problemOf(run, answer)];
    log.end(reason === undefined ? { type: "attempt_succeeded" } : { type: "attempt_failed", reason });
    signal?.throwIfAborted();
    if (reason !== undefined)
      return {
        kind: "failed",
        stopReason: run.stopReason,
        isLasting: LASTING.includes(run.stopReason),
        reason,
        hint: run.hint,
        usd,
      };
    await writeFile(join(dir, "answer.md"), `${answer}\n`);
    return { kind: "answered", text: answer, model: run.model, usd };
  } finally {
    await workspace.dispose();
  }
}

function problemOf({ stopReason, summary }: DriverResult, answer: string): string | undefined {
  if (stopReason !== "completed") return summary || `The agent stopped: ${stopReason}.`;
  if (answer === "") return "It gave no answer.";
  return answer.length > MOST_CHARACTERS
    ? `Its answer has more than ${MOST_CHARACTERS} characters.`
    : undefined;
}
