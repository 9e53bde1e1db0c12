import { existsSync } from "node:fs";
import { quoteWord, runCommand, succeeded } from "@patchproof/command-runner";
import { PatchproofError } from "@patchproof/errors";
import { diagnose } from "@patchproof/evaluation/internal";
import { loadSuite } from "@patchproof/suite";
import { confirmed, hasTerminal } from "../ask.js";
import { findConfig } from "../config.js";
import { EXIT } from "../exit-codes.js";
import { say } from "../print.js";
import { wiringFor } from "../wiring.js";
import { evaluate } from "./eval.js";
import { formatMined, type MineFlags, runMiner } from "./mine.js";

const CONTROLS = ["reference", "noop"];

/** From a repository to a first report. Nothing is spent without a yes. */
export async function init(options: MineFlags): Promise<number> {
  const top = await runCommand("git rev-parse --show-toplevel");
  if (!succeeded(top))
    throw new PatchproofError("NOT_A_PROJECT", "This folder is not in a git repository.", {
      hint: "Run it in yours, or see `patchproof demo`.",
      badInput: true,
    });
  say("Looking in your history for fixes that came with tests. This runs the tests, and no agent.");
  const { mined, interrupted } = await runMiner([top.stdout.text.trim()], { maxTasks: 3, ...options });
  say(formatMined(mined));
  if (interrupted) return EXIT.interrupted;
  if (!existsSync(options.out)) {
    say(
      "No task was found. `patchproof mine . --limit 1000 --out suite.yaml` looks further back; docs/suites.md shows how to write one.",
    );
    return EXIT.gateFailed;
  }
  const { out, config, sandbox } = options;
  await evaluate(out, { config, sandbox });

  const suite = await loadSuite(out);
  const files = [suite, await findConfig(config)].filter((file) => file !== undefined);
  const checks = await diagnose({
    ...(await wiringFor(...files)),
    files,
  });
  const agents = checks.filter(({ kind }) => kind === "agent");
  say(
    `\nAgents:\n${agents.map((check) => `  ${check.name}: ${check.usable ? "usable" : `${check.problem} ${check.hint}`}`).join("\n")}\n`,
  );
  const usable = agents.filter((check) => check.usable).map(({ name }) => name);
  const names = usable.length > 0 ? usable : CONTROLS;
  const offer = `${suite.tasks.length} task${suite.tasks.length === 1 ? "" : "s"} × ${names.join(", ")} = ${suite.tasks.length * names.length} attempts`;
  const question = `Run ${offer}? ${usable.length > 0 ? "This spends tokens." : "These two controls are free."}`;
  if (options.yes || (hasTerminal() && (await confirmed(question))))
    return evaluate(out, { config, sandbox, agent: names });
  say(
    `Nothing was spent. For ${offer}, run:\n  patchproof eval ${quoteWord(out)} --agent ${quoteWord(names.join(","))}`,
  );
  return EXIT.ran;
}
