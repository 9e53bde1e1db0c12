import { join } from "node:path";
import { type Agent, consultAgent } from "@patchproof/attempt";
import { fingerprintOf, readStored, writeStored } from "@patchproof/storage";
import { fenced } from "@patchproof/text";
import { z } from "zod";
import type { Candidate } from "./candidate.js";
import { findLeaks } from "./leaks.js";
import type { MineRequest, MiningSummary } from "./types.js";

const MOST_SHOWN = 60_000;
/** In US dollars. */
const USUAL_BUDGET = 10;
const CACHED = { schema: z.object({ text: z.string() }), version: 1 };

const INSTRUCTIONS = `Write the issue that a user of this project would have filed to ask for that change. An engineer will get only your issue and this repository as it is now, and the hidden tests will judge their work.

- Say what happens now and what should happen, as a user sees it. Give an example or two.
- State every behaviour that the hidden tests check, and that the engineer could not be sure of otherwise: each new public name and signature, option, default, error type, exact message and output format, and each edge case. Go through the tests one by one.
- State rules, so that the tested values follow from them. Do not list the tests' cases, and do not mention tests.
- Do not say how to make the change. Quote no line of the fix, name no private helper or variable that it adds, and do not point to the lines that are at fault.
- Ask for nothing that the change does not do.

Start with a title on a line of its own. Keep it as short as that allows.

If the hidden tests check the inner workings of the fix, such as a private name or what a private function returns, so that a correct change that was made another way would fail them, no such issue can be written. Then answer with one line instead: "UNFAIR: ", and what they check.`;

type Written =
  | { readonly kind: "written"; readonly prompt: string }
  /** The task keeps its first prompt. */
  | { readonly kind: "unusable"; readonly reason: string }
  /** The task keeps its first prompt, and is flagged. */
  | { readonly kind: "unfair"; readonly reason: string }
  /** The task is left for a later run. */
  | { readonly kind: "stopped" };

/** Has an agent write the prompts of one run of mining, within its budget. */
export class PromptWriter {
  readonly agent: Agent & { readonly fingerprint?: string };
  /** Set once no more can be written. */
  stopped: MiningSummary["stopped"];
  spent = 0;
  /** Starts of the agent that reported no cost. */
  unpriced = 0;
  readonly #request: MineRequest;
  #hasAnswered = false;

  constructor(agent: Agent, request: MineRequest) {
    this.agent = agent;
    this.#request = request;
  }

  /** One that gives the fix away is sent back once. */
  async write(original: string, candidate: Candidate, logDir: string): Promise<Written> {
    const question = questionFor(original, candidate);
    const first = await this.#ask(question, candidate, logDir);
    if (first.kind !== "written") return first;
    const leaks = await findLeaks(first.prompt, original, candidate);
    if (leaks.length === 0) return first;
    const again = `${question}\n\nThis draft was refused, since it ${leaks.join(", and ")}:\n\n${fenced(first.prompt)}`;
    const second = await this.#ask(again, candidate, logDir);
    const [leak] = second.kind === "written" ? await findLeaks(second.prompt, original, candidate) : [];
    return leak === undefined ? second : { kind: "unusable", reason: `The written one ${leak}.` };
  }

  async #ask(text: string, { repository, base }: Candidate, logDir: string): Promise<Written> {
    const { agent } = this;
    const { opening, signal, maxCost = USUAL_BUDGET } = this.#request;
    const key = fingerprintOf([agent.name, agent.fingerprint, base, text]);
    const file = join(opening?.cacheDir ?? logDir, "prompts", `${key}.json`);
    const cached = await readStored(file, CACHED).catch(() => undefined);
    if (cached) return writtenFrom(cached.text, agent);
    if (this.spent >= maxCost)
      this.stopped ??= {
        reason: `The prompts have cost $${this.spent.toFixed(2)}, and the limit is $${maxCost}.`,
        hint: "Run the same command to carry on, or raise --max-cost.",
      };
    if (this.stopped) return { kind: "stopped" };

    const dir = join(logDir, `prompt-${Date.now()}`);
    const answer = await consultAgent({ agent, repository, commit: base, text, dir, signal });
    this.spent += answer.usd ?? 0;
    if (answer.usd === undefined) this.unpriced++;
    if (answer.kind === "answered") {
      this.#hasAnswered = true;
      await writeStored(file, CACHED, { text: answer.text });
      return writtenFrom(answer.text, agent);
    }
    const isBroken = answer.isLasting || (answer.stopReason === "crash" && !this.#hasAnswered);
    if (!isBroken) return { kind: "unusable", reason: `${answer.reason} See ${dir}.` };
    this.stopped = {
      reason: `${agent.name} cannot write prompts. ${answer.reason}`,
      hint: answer.hint ?? "Run the same command later to carry on.",
    };
    return { kind: "stopped" };
  }
}

function writtenFrom(answer: string, { name }: Agent): Written {
  const [, why] = /^\W*UNFAIR\W+(.*)/.exec(answer) ?? [];
  return why === undefined
    ? { kind: "written", prompt: answer }
    : { kind: "unfair", reason: `${why.slice(0, 300)} (model-labelled by ${name})` };
}

function questionFor(original: string, { solution }: Candidate): string {
  const shown = ({ bytes }: { bytes: Buffer }): string =>
    fenced(
      bytes.length > MOST_SHOWN
        ? `${bytes.toString("utf8", 0, MOST_SHOWN)}\n[the rest is left out]`
        : bytes.toString(),
      "diff",
    );
  return [
    "The current folder holds a repository just before a change was made to it.",
    `Its author described the change so:\n\n${fenced(original)}`,
    `This is the fix:\n\n${shown(solution.reference)}`,
    `These are the hidden tests that came with it:\n\n${shown(solution.hiddenTests)}`,
    INSTRUCTIONS,
  ].join("\n\n");
}
