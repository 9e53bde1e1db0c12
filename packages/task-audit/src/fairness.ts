import { join } from "node:path";
import { type Agent, consultAgent } from "@patchproof/attempt";
import type { PreparedTask } from "@patchproof/grader";
import { fenced } from "@patchproof/text";
import type { AuditOptions, Fairness } from "./types.js";

const MOST_SHOWN = 100_000;

const QUESTION = `An engineer gets only the task and this repository as it is now. The hidden tests then judge their work.

List everything that the hidden tests demand, and that the task does not say: a name, a signature, an exact message, a format, a default, an order, an edge case. Leave out whatever follows from the task, from the repository's code and documents, or from its conventions, since a careful engineer would get that right.

Give each demand on a line of its own that starts with "- ", and name the test that makes it. If there is none, answer with the one word NONE.`;

/** Asks an agent, which does not see the reference, what the hidden tests demand beyond the prompt. */
export async function askAboutFairness(
  told: string,
  { repository, base, solution }: PreparedTask,
  { agent, dir, signal }: AuditOptions & { readonly agent: Agent },
): Promise<Fairness> {
  const modelWrittenBy = agent.name;
  const tests = solution?.hiddenTests.bytes ?? Buffer.alloc(0);
  if (tests.length === 0) return { modelWrittenBy, kind: "not_asked", reason: "It has no hidden test file." };
  const shown =
    tests.toString("utf8", 0, MOST_SHOWN) + (tests.length > MOST_SHOWN ? "\n[the rest is left out]" : "");
  const text = [
    `This is a task:\n\n${fenced(told)}`,
    `These are its hidden tests:\n\n${fenced(shown, "diff")}`,
    QUESTION,
  ].join("\n\n");
  const answer = await consultAgent({
    agent,
    repository,
    commit: base,
    text,
    dir: join(dir, "fairness"),
    signal,
  });
  if (answer.kind === "failed") return { modelWrittenBy, kind: "not_asked", reason: answer.reason };
  return { modelWrittenBy, kind: "answered", unstated: demandsIn(answer.text) };
}

/** An answer in another form is kept whole, so that nothing in it is lost. */
export function demandsIn(answer: string): string[] {
  if (/^\W*(NONE\b|none\s*[.!*]|none$)/.test(answer.replace("None", "none"))) return [];
  const items = answer.split(/^(?:[-*•]|\d+[.)]) +/m).slice(1);
  return (items.length > 0 ? items : [answer])
    .map((item) => item.trim().replace(/\s+/g, " "))
    .filter((item) => !/^\W*none\W*$/i.test(item));
}
