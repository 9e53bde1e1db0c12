import { statSync } from "node:fs";
import { PatchproofError } from "@patchproof/errors";
import { exportRun, fromPredictions, fromRun } from "@patchproof/evaluation";
import { loadPredictions, loadSuite } from "@patchproof/suite";
import { plainText } from "@patchproof/text";
import { findRun } from "../home.js";
import { say, toJson } from "../print.js";
import { type EvalOptions, evaluateSuite } from "./eval.js";

export async function grade(what: string, options: EvalOptions & { predictions?: string }): Promise<number> {
  const isRun = statSync(findRun(what), { throwIfNoEntry: false })?.isDirectory() ?? false;
  if (isRun && options.predictions === undefined) {
    const { suite, given } = await fromRun(findRun(what));
    return evaluateSuite(suite, options, given);
  }
  const suite = await loadSuite(what);
  if (options.predictions === undefined)
    throw new PatchproofError("NOTHING_TO_GRADE", "A suite holds no patches.", {
      hint: "Add --predictions FILE, or name a run folder.",
      badInput: true,
    });
  return evaluateSuite(suite, options, fromPredictions(suite, await loadPredictions(options.predictions)));
}

export async function exportTo(dir: string, { out, json }: { out: string; json?: boolean }): Promise<void> {
  const exported = await exportRun(findRun(dir), out);
  for (const warning of exported.warnings) say(`warning: ${warning}`);
  const count = (folder: string): number => exported.files.filter((file) => file.startsWith(folder)).length;
  process.stdout.write(
    json
      ? toJson(exported)
      : plainText(
          `Wrote ${count("instances") > 0 ? "instances.jsonl, " : ""}${count("predictions")} files of predictions and ${count("trajectories")} trajectories to ${out}\n`,
        ),
  );
}
