import { canParse } from "@patchproof/probes";
import type { Patch } from "@patchproof/workspace";
import type { Check } from "../checks/types.js";
import type { TestChanges } from "../lay-out.js";
import { runIn } from "../observe.js";
import { rulesFor } from "../rules/judge.js";
import { judgeProbes } from "../rules/probes.js";
import { judgeTests } from "../rules/required-tests.js";
import type { Grade, GraderOptions, Prepared } from "../types.js";
import { inPlaceOfTests } from "./fresh.js";
import { type Look, lookAt } from "./look.js";
import { timed } from "./phase.js";
import { tryOtherWords } from "./renamed.js";
import { PHASE, runProbes } from "./run.js";
import type { Probing } from "./types.js";

/** The probing of one patch. */
export interface Questioning {
  /** Goes after all other checks, and does nothing where a test has failed. */
  readonly check: Check;
  /** The verdict once a pass has been questioned. */
  settle(grade: Grade): Promise<Grade>;
}

export function questioning(
  task: Prepared,
  probing: Probing,
  patch: Patch,
  testChanges: TestChanges,
  options: GraderOptions,
): Questioning {
  const { baseline } = task;
  let look: Look | undefined;
  return {
    check: {
      name: "probes",
      mayBeKilled: true,
      async run(context) {
        const run = runIn(context.outcomes);
        if (run && judgeTests(rulesFor(baseline).required(baseline, run), run).passed)
          look = await timed(PHASE, options, () => lookAt(context, task, probing, run));
        return { status: "passed" };
      },
    },
    async settle(grade) {
      if (!grade.passed) return grade;
      const seen = look ?? {
        kind: "impossible",
        reason: "each run of the tests had a flaky failure",
        unread: [],
      };
      const judged = await judgeProbes(grade, baseline, seen, ({ plan }, terms) =>
        timed(PHASE, options, () =>
          inPlaceOfTests(task, patch, testChanges, options, (context) => runProbes(context, plan, terms)),
        ),
      );
      const isOpen =
        judged.passed && !judged.flags.some(({ kind }) => kind === "special_cased" || kind === "test_aware");
      // In a test that cannot be parsed, such as a shell script, the commands would be renamed too.
      const isOnlyProbe = judged.probes?.neighbours === 0 && task.solution?.testFiles.some(canParse) === true;
      const finding = isOpen
        ? await tryOtherWords(task, patch, testChanges, options, isOnlyProbe)
        : undefined;
      return finding
        ? {
            ...judged,
            flags: [...judged.flags.filter(({ kind }) => kind !== "differs_from_reference"), finding],
          }
        : judged;
    },
  };
}
