import { cp, mkdir, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { PlannedAgent } from "@patchproof/attempt";
import { readSaved, writeSaved } from "@patchproof/attempt/internal";
import { DEFAULT_LIMITS, noopDriver } from "@patchproof/driver";
import { PatchproofError } from "@patchproof/errors";
import { attemptKey, readRun } from "@patchproof/report";
import type { Prediction, Suite, Task } from "@patchproof/suite";
import { readStoredTask } from "./stored-task.js";
import type { ExistingPatches } from "./types.js";

/** All that is behind `ExistingPatches`. */
export interface Patches extends ExistingPatches {
  readonly agents: PlannedAgent[];
  readonly trials: number;
  /** What puts this attempt's work into a folder, if there is such an attempt. */
  find(taskId: string, agent: string, trial: number): ((dir: string) => Promise<void>) | undefined;
}

const standIn = (name: string, driver: string): PlannedAgent => ({
  name,
  driver: { ...noopDriver, name: driver },
  limits: DEFAULT_LIMITS,
  fingerprint: "given",
});

/** A task with no prediction counts as left unchanged, as it does in SWE-bench. */
export function fromPredictions(suite: Suite, predictions: readonly Prediction[]): ExistingPatches {
  const ids = new Set(suite.tasks.map(({ id }) => id));
  const strays = predictions.filter(({ taskId }) => !ids.has(taskId));
  if (strays.length === predictions.length)
    throw new PatchproofError("NO_SUCH_TASK", `No prediction is for a task of ${suite.file}.`, {
      hint: `The first is for "${strays[0]?.taskId ?? ""}".`,
      badInput: true,
    });
  const patches = new Map(predictions.map((each) => [attemptKey({ ...each, trial: 1 }), each.patch]));
  const agents = [...new Set(predictions.map(({ agent }) => agent))].map((name) =>
    standIn(name, "predictions"),
  );
  const missing = ids.size * agents.length - (predictions.length - strays.length);
  const given: Patches = {
    kind: "given",
    agents,
    trials: 1,
    warnings: [
      ...(strays.length > 0
        ? [
            `Predictions for no task of the suite are left out: ${strays.length}, such as ${strays[0]?.taskId ?? ""}.`,
          ]
        : []),
      ...(missing > 0 ? [`Missing predictions count as no change: ${missing}.`] : []),
    ],
    find: (taskId, agent, trial) => async (dir) => {
      await mkdir(dir, { recursive: true });
      await writeFile(join(dir, "patch.diff"), patches.get(attemptKey({ taskId, agent, trial })) ?? "");
      await writeSaved(dir, {
        run: { driver: "predictions", stopReason: "completed", summary: "" },
        criteriaIntact: true,
        form: "commit",
      });
    },
  };
  return given;
}

/** The tasks and patches of a stored run. It needs the repositories, but not the suite. */
export async function fromRun(folder: string): Promise<{ suite: Suite; given: ExistingPatches }> {
  const { info, results } = await readRun(folder);
  const folders = new Map<string, string>();
  for (const result of results) {
    const dir = join(folder, result.folder ?? "");
    if (result.folder !== undefined && (await readSaved(dir))) folders.set(attemptKey(result), dir);
  }
  const tasks: Task[] = [];
  for (const { id } of info.tasks) {
    const stored = await readStoredTask(folder, id);
    if (!stored) continue;
    const {
      repo: name,
      source,
      base,
      prompt,
      generic,
      settings,
      reference,
      hiddenTests,
      listed = { failToPass: [], passToPass: [] },
    } = stored;
    tasks.push({
      ...settings,
      id,
      repo: { name, source },
      base,
      prompt,
      generic,
      imported: stored.solution === undefined ? undefined : { ...listed, reference, hiddenTests },
    });
  }
  if (folders.size === 0 || tasks.length === 0)
    throw new PatchproofError("NOTHING_TO_GRADE", `${folder} holds no patch of an evaluation.`, {
      hint: "Name the folder of a run in which agents worked.",
      badInput: true,
    });
  const file = resolve(folder);
  const given: Patches = {
    kind: "given",
    agents: info.agents.map(({ name, driver }) => standIn(name, driver)),
    trials: results.reduce((most, { trial }) => Math.max(most, trial ?? 1), 1),
    warnings:
      folders.size < results.length
        ? [`Results with no patch to grade are left out: ${results.length - folders.size}.`]
        : [],
    find(taskId, agent, trial) {
      const from = folders.get(attemptKey({ taskId, agent, trial }));
      return from === undefined
        ? undefined
        : (dir) =>
            cp(from, dir, {
              recursive: true,
              filter: (path) => !/\/(build|test|install)\.log$/.test(path),
            });
    },
  };
  return { suite: { file, tasks, agents: [], settings: {}, positionOf: () => ({ file }) }, given };
}
