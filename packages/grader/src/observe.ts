import { discard, inPhase, withinBuildLimit } from "@patchproof/environment/internal";
import type { TestRun } from "@patchproof/test-results";
import type { Patch, Workspace } from "@patchproof/workspace";
import { findWritten, type Written } from "./baseline/output.js";
import { CHECKS } from "./checks/index.js";
import type { Check, CheckOutcome } from "./checks/types.js";
import { layOut, type Layout, type TestChanges } from "./lay-out.js";
import { limitChecks } from "./limits.js";
import type { GraderOptions, InstalledTask } from "./types.js";
import { watchNewFiles, watchTests } from "./watch.js";

/** What was seen of one patch. */
export interface Observation extends Omit<Layout, "needsInstall"> {
  /** By check, in their order. One that was not reached is absent. */
  readonly outcomes: Readonly<Record<string, CheckOutcome>>;
  /** Absent when the tests were not reached. */
  readonly run?: TestRun;
  /** Only at a baseline, and only if all of it could be read. */
  readonly written?: Written;
}

/** How a patch that is to be graded is treated. Without them, it is looked at as a baseline is. */
export interface Terms {
  readonly testChanges: TestChanges;
  /** The checks after whose failure the others still run. */
  readonly excused: readonly string[];
  /** Default: all. */
  readonly checks?: readonly Check[];
}

const AT_BASELINE: Terms = { testChanges: "put_back", excused: ["build"] };

/**
 * Runs the checks on a patch in a clean workspace, with the base's commands and the task's own tests.
 * The base, the reference and every agent's patch all go through here, so they are measured alike.
 */
export function observe(
  task: InstalledTask,
  patch: Patch | undefined,
  options: GraderOptions,
  terms?: Terms,
): Promise<Observation> {
  const { testChanges, excused } = terms ?? AT_BASELINE;
  return withinBuildLimit(options, async () => {
    let created: Workspace | undefined;
    try {
      const { workspace, needsInstall, ...undone } = await inPhase("apply", options, async () => {
        created = await task.gradingTemplate.createWorkspace();
        return { workspace: created, ...(await layOut(created, task, patch, testChanges)) };
      });
      const testsHaveChanged = await watchTests(workspace, task, needsInstall);
      const rewrittenFiles = await watchNewFiles(workspace, task, terms && patch);
      const runCheck = await limitChecks(workspace, task, terms !== undefined);
      const outcomes: Record<string, CheckOutcome> = {};
      const context = {
        workspace,
        task,
        patch,
        needsInstall,
        testsHaveChanged,
        rewrittenFiles,
        outcomes,
        options,
      };
      for (const check of terms?.checks ?? CHECKS.filter(({ atBaseline }) => terms ?? atBaseline)) {
        const outcome = (outcomes[check.name] = await runCheck(check, context));
        if (
          outcome.status === "unavailable" ||
          (outcome.status === "tested" && outcome.isLast) ||
          (outcome.status === "failed" && !excused.includes(check.name))
        )
          break;
      }
      const laidOut = [patch, task.solution?.hiddenTests]
        .flatMap((each) => each?.changes ?? [])
        .map(({ path }) => path);
      return {
        ...undone,
        written: terms ? undefined : await findWritten(workspace, new Set(laidOut)).catch(() => undefined),
        outcomes,
        run: runIn(outcomes),
      };
    } finally {
      if (created) await discard(created, options);
    }
  });
}

export function runIn(outcomes: Observation["outcomes"]): TestRun | undefined {
  const run = outcomeOf({ outcomes }, "tested")?.run;
  return run && { ...run, errors: [...(outcomeOf({ outcomes }, "prepared")?.errors ?? []), ...run.errors] };
}

export function outcomeOf<Status extends CheckOutcome["status"]>(
  { outcomes }: Pick<Observation, "outcomes">,
  status: Status,
): Extract<CheckOutcome, { status: Status }> | undefined {
  return Object.values(outcomes).find(
    (each): each is Extract<CheckOutcome, { status: Status }> => each.status === status,
  );
}

export function problemOf({ outcomes }: Observation, check: string): string | undefined {
  return outcomes[check]?.status === "failed" ? outcomes[check].problem : undefined;
}
