import { join } from "node:path";
import { inPhase, installFailure } from "@patchproof/environment/internal";
import type { Failure } from "@patchproof/verdict";
import type { Patch } from "@patchproof/workspace";
import { observe, outcomeOf, problemOf } from "../observe.js";
import type { GraderOptions, InstalledTask } from "../types.js";
import { agreeOn } from "./agree.js";
import { outputOf } from "./output.js";
import type { Measured } from "./types.js";

const RUNS = 2;

/** Each run has a workspace of its own, as a grading will, so that what one leaves behind cannot look like flakiness. */
export function measure(
  task: InstalledTask,
  name: string,
  patch: Patch | undefined,
  options: GraderOptions,
  times = RUNS,
): Promise<Measured | Failure> {
  return inPhase(`baseline (${name})`, options, async () => {
    const logDir = options.logDir && join(options.logDir, name);
    const runs = [];
    while (runs.length < times) {
      const seen = await observe(task, patch, { ...options, logDir, phase: undefined });
      if (!seen.run)
        return outcomeOf(seen, "unavailable")?.failure ?? installFailure(problemOf(seen, "install") ?? "");
      const [clue, unmet] = [outcomeOf(seen, "tested")?.clue, outcomeOf(seen, "prepared")?.unmet];
      runs.push({
        run: seen.run,
        buildProblem: problemOf(seen, "build"),
        written: seen.written,
        clue,
        unmet,
      });
    }
    const { clue, unmet } = runs.at(-1) ?? {};
    return {
      ...agreeOn(runs),
      clue,
      unmet,
      output: outputOf(runs.flatMap(({ written }) => (written ? [written] : []))),
    };
  });
}
