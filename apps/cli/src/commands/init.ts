import { existsSync } from "node:fs";
import { quoteWord } from "@patchproof/command-runner";
import { runEvaluation } from "@patchproof/evaluation";
import { loadSuite, parseAddress, type Suite } from "@patchproof/suite";
import { plural } from "@patchproof/text";
import { confirmed } from "../ask.js";
import { findConfig } from "../config.js";
import { diagnose } from "../diagnose.js";
import { EXIT } from "../exit-codes.js";
import { newRunFolder, newSetupFolder } from "../home.js";
import { formatMined, formatSuite } from "../mine-text.js";
import { say } from "../print.js";
import { formatEnvironment } from "../setup-text.js";
import { wiringFor } from "../wiring.js";
import { evaluateSuite, planFor } from "./eval.js";
import { checkMinedForFullDisk, findRepository, type MineFlags, runMiner } from "./mine.js";
import { runSetup } from "./setup.js";

const CONTROLS = ["reference", "noop"];

/** From a repository to a first report. Nothing is spent without a yes. */
export async function init(options: MineFlags): Promise<number> {
  const repo = await findRepository();
  const place = { repo: parseAddress(repo, "."), logDir: newSetupFolder() };
  // Mining says what is wrong with a repository that cannot even be read.
  const found = await runSetup({ ...place, surveyOnly: true }, options).catch(() => "unread" as const);
  if (!found) return EXIT.interrupted;
  if (found !== "unread" && found.needs.length > 0) say(formatEnvironment(found));
  say(
    "Looking in your history for fixes that came with tests. This runs the tests" +
      (options.promptsBy === undefined ? ", and no agent." : "."),
  );
  const { mined, interrupted } = await runMiner([repo], { maxTasks: 3, skipThin: true, ...options });
  say(formatMined(mined));
  if (interrupted) return EXIT.interrupted;
  checkMinedForFullDisk(mined, options);
  if (!existsSync(options.out)) {
    say(
      mined.funnels.some(({ stopped }) => stopped)
        ? "No task was found, since the tests do not run here. Mend that, and run this again. `patchproof setup` tries your keys on the newest commit, and with --agent NAME it finds them."
        : mined.funnels.some(({ thin }) => thin)
          ? "No task was found whose prompt says what to do. `patchproof init --prompts-by AGENT` has an agent write the prompts, and `patchproof mine` takes them as they are."
          : "No task was found. `patchproof init --limit 1000` looks further back; docs/suites.md shows how to write one.",
    );
    return EXIT.gateFailed;
  }

  const { out, config, sandbox, executor, commandTimeout } = options;
  const [suite, settings] = [await loadSuite(out), { config, sandbox, executor, commandTimeout }];
  const { report } = await runEvaluation(await planFor(suite, settings), { defaultDir: newRunFolder() });
  process.stdout.write(formatSuite(suite, report));

  const usable = await listUsableAgents(suite, config);
  const names = usable.length > 0 ? usable : CONTROLS;
  const offer = `${plural(suite.tasks.length, "task")} × ${names.join(", ")} = ${plural(suite.tasks.length * names.length, "attempt")}`;
  const price = usable.length > 0 ? "This spends tokens." : "These two controls are free.";
  if (options.yes || (await confirmed(`Run ${offer}? ${price}`)))
    return evaluateSuite(suite, { ...settings, agent: names });
  say(
    `Nothing was spent. For ${offer}, run:\n  patchproof eval ${quoteWord(out)} --agent ${quoteWord(names.join(","))}`,
  );
  return EXIT.ran;
}

/** Also tells the user what the others lack. */
async function listUsableAgents(suite: Suite, config: string | undefined): Promise<string[]> {
  const files = [suite, await findConfig(config)].filter((file) => file !== undefined);
  const agents = (await diagnose({ ...(await wiringFor(...files)), files })).filter(
    ({ kind }) => kind === "agent",
  );
  const lines = agents.map(
    (check) => `  ${check.name}: ${check.usable ? "usable" : `${check.problem} ${check.hint}`}`,
  );
  say(`\nAgents:\n${lines.join("\n")}\n`);
  return agents.filter((check) => check.usable).map(({ name }) => name);
}
