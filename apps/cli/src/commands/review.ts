import { fromRun, reviewRun } from "@patchproof/evaluation";
import type { Result } from "@patchproof/report";
import { loadSuite, parseFlags } from "@patchproof/suite";
import { plainText, plural } from "@patchproof/text";
import { EXIT } from "../exit-codes.js";
import { findRun } from "../home.js";
import { interruptible } from "../interrupt.js";
import { optionalAgent } from "../one-agent.js";
import { lastRun } from "../open-run.js";
import { announceRun } from "../page.js";
import { say, toJson } from "../print.js";
import { type EvalOptions, planFor } from "./eval.js";

export async function review(
  name: string | undefined,
  options: EvalOptions & { readonly suite?: string },
): Promise<number> {
  const dir = findRun(name ?? lastRun());
  const { suite } = await fromRun(dir);
  const agent = await optionalAgent(
    "review",
    options,
    options.suite === undefined ? undefined : await loadSuite(options.suite),
  );
  if (!agent) return EXIT.badInput;
  const plan = await planFor(suite, { ...options, agent: undefined });
  const reviews: object[] = [];
  const onReview = ({ taskId, agent: author, trial, review: advice }: Result): void => {
    reviews.push({ taskId, agent: author, trial, review: advice });
    const text = plainText(`${[taskId, author, trial].join("/")}\n${advice?.text ?? ""}`);
    if (!options.json) process.stdout.write(`${text.replaceAll("\n", "\n  ")}\n\n`);
  };
  const { maxCost } = parseFlags(options);
  const outcome = await interruptible((signal) =>
    reviewRun(dir, plan, { agent, maxCost, signal, onReview }).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    }),
  );
  if (options.json) process.stdout.write(toJson({ ...outcome, reviews }));
  for (const warning of outcome?.warnings ?? []) say(`warning: ${plainText(warning)}`);
  const spent = outcome?.cost ? `, for $${outcome.cost.toFixed(2)}` : "";
  say(
    `${plainText(agent.name)} wrote ${plural(reviews.length, "review")}${spent}. They are advice, and change no verdict.`,
  );
  await announceRun(dir);
  return !outcome ? EXIT.interrupted : outcome.left > 0 ? EXIT.gateFailed : EXIT.ran;
}
