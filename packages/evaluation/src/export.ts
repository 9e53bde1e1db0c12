import { isUtf8 } from "node:buffer";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { PatchproofError } from "@patchproof/errors";
import { readRun } from "@patchproof/report";
import { toTrajectory } from "./atif.js";
import { readStoredTask, type StoredTask } from "./stored-task.js";

export interface Exported {
  /** Relative to the folder. */
  readonly files: readonly string[];
  readonly warnings: readonly string[];
}

/** Writes a run as SWE-bench instances, predictions (a file for each agent and trial) and ATIF trajectories. */
export async function exportRun(runDir: string, out: string): Promise<Exported> {
  const { info, results } = await readRun(runDir);
  if ((await readdir(out).catch(() => [])).length > 0)
    throw new PatchproofError("FOLDER_UNUSABLE", `${out} is not empty.`, {
      hint: "Name a new or empty folder.",
      badInput: true,
    });
  const files = new Set<string>();
  const warnings: string[] = [];
  const add = async (name: string, value: object): Promise<void> => {
    await mkdir(dirname(join(out, name)), { recursive: true });
    await writeFile(join(out, name), `${JSON.stringify(value)}\n`, { flag: "a" });
    files.add(name);
  };
  const exact =
    (what: string) =>
    (bytes: Buffer): string | undefined => {
      if (isUtf8(bytes)) return undefined;
      warnings.push(`The patch of ${what} is not UTF-8, so only patchproof reads it back exactly.`);
      return bytes.toString("base64");
    };

  for (const { id } of info.tasks) {
    const task = await readStoredTask(runDir, id);
    if (task) await add("instances.jsonl", toInstance(task, info.startedAt, exact(id)));
    else warnings.push(`${id} has no baseline, and is left out.`);
  }
  for (const result of results) {
    const [, task, agent, trial] =
      /^attempts\/([\w.+-]+)\/([\w.+-]+)\/(\d+)$/.exec(result.folder ?? "") ?? [];
    if (!task || !agent || !trial || !result.agentRun) continue;
    const dir = join(runDir, "attempts", task, agent, trial);
    // An attempt that failed before grading has no patch to submit.
    const submitted = !/^(agent_run_failed|policy_violation|other)$/.test(result.category ?? "");
    const withheld = result.flags.some(({ kind }) => kind === "secret_in_patch");
    if (withheld) warnings.push(`The patch of ${agent} on ${task} holds a credential, and is left out.`);
    const patch = submitted && !withheld ? await readFile(join(dir, "patch.diff")) : Buffer.alloc(0);
    const prediction = {
      instance_id: result.taskId,
      model_name_or_path: result.agent,
      model_patch: patch.toString(),
      model_patch_base64: exact(`${agent} on ${task}`)(patch),
    };
    await add(`predictions/${agent}-${trial}.jsonl`, prediction);
    if (result.agentRun.driver !== "predictions")
      await add(`trajectories/${task}/${agent}-${trial}.json`, await toTrajectory(dir, result));
  }
  return { files: [...files], warnings };
}

function toInstance(
  task: StoredTask,
  createdAt: string,
  exact: (bytes: Buffer) => string | undefined,
): object {
  const { id, source, base, prompt, reference, hiddenTests, baseline, stack } = task;
  const { installEnv, installFiles, ...settings } = task.settings;
  const pytest = stack.tests.some(({ runner }) => runner === "pytest");
  const list = (ids: readonly string[]): string =>
    JSON.stringify(ids.map((each) => (pytest ? each.replace(" > ", "::") : each)));
  return {
    instance_id: id,
    repo: source.replace(/^(https:\/\/|git@)github\.com[/:](.*?)(\.git)?$/, "$2"),
    base_commit: base,
    environment_setup_commit: base,
    problem_statement: prompt,
    hints_text: "",
    created_at: createdAt,
    version: "",
    patch: reference.toString(),
    test_patch: hiddenTests.toString(),
    FAIL_TO_PASS: list([...baseline.failToPass, ...baseline.notRunToPass]),
    PASS_TO_PASS: list(baseline.passToPass),
    patchproof: { ...settings, patchBase64: exact(reference), testPatchBase64: exact(hiddenTests) },
  };
}
