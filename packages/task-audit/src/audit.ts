import { join } from "node:path";
import { checkNetwork } from "@patchproof/attempt";
import { type GraderOptions, type PreparedTask, prepareTask } from "@patchproof/grader";
import type { GradingTask, Solution } from "@patchproof/task";
import { plural } from "@patchproof/text";
import { type Failure, isFailure } from "@patchproof/verdict";
import { askAboutFairness } from "./fairness.js";
import { addTests } from "./further-tests.js";
import { isNoticed } from "./try-variant.js";
import type { AuditOptions, AuditSubject, Count, TaskAudit } from "./types.js";
import { type Variant, variantsOf } from "./variants.js";

/** A mutant may loop for ever, and is then noticed once it has taken this much longer than the reference. */
const [SLOWER, SPARE_MS] = [5, 20_000];

/** Takes out each hunk of the reference, mutates its lines, and sees what the task's tests notice. It rejects when `signal` aborts, and where the agent's network cannot be enforced. */
export async function auditTask(
  subject: Omit<AuditSubject, "task"> & { readonly task: GradingTask | Failure },
  options: AuditOptions,
): Promise<TaskAudit> {
  const { id: taskId, task } = subject;
  const { dir, agent, onActivity, signal, cacheDir, commandTimeoutMs = 600_000 } = options;
  const noReference = {
    taskId,
    kind: "not_audited",
    reason: "It has no reference patch.",
    hint: "Give the task a `solution`.",
  } as const;
  if (isFailure(task)) return { taskId, kind: "not_audited", reason: task.reason, hint: task.hint };
  if (!task.solution || (task.withoutReference && !agent)) return noReference;
  if (agent) await checkNetwork([agent], task.repository);
  const grading: GraderOptions = { signal, cacheDir, commandTimeoutMs, probes: false };
  const prepared = await prepareTask(task, {
    ...grading,
    logDir: join(dir, "baseline"),
    phase: (name, work) => (onActivity?.(name), work()),
  });
  if (isFailure(prepared))
    return { taskId, kind: "not_audited", reason: prepared.reason, hint: prepared.hint };

  try {
    if (agent) onActivity?.("fairness");
    const told = [subject.prompt, ...(subject.criteria ?? [])].join("\n\n");
    const asked = agent && { fairness: await askAboutFairness(told, prepared, { ...options, agent }) };
    if (task.withoutReference) return { ...noReference, ...asked };
    return {
      ...(await measureStrength(
        { ...subject, task: prepared },
        prepared.solution ?? task.solution,
        options,
        grading,
      )),
      ...asked,
    };
  } finally {
    await prepared.dispose();
  }
}

async function measureStrength(
  subject: AuditSubject & { readonly task: PreparedTask },
  solution: Solution,
  options: AuditOptions,
  grading: GraderOptions,
): Promise<TaskAudit> {
  const [{ id: taskId, task: prepared }, { dir, agent, onActivity }] = [subject, options];
  const { variants, notes } = await variantsOf(prepared, solution);
  // A reference that is refused as it stands would make every change look noticed.
  const start = performance.now();
  if (
    (await isNoticed(
      prepared,
      { kind: "hunk", path: "", line: 0, diff: "" },
      { ...grading, logDir: join(dir, "reference") },
    )) !== false
  )
    return {
      taskId,
      kind: "not_audited",
      reason: "Its own reference patch does not pass.",
      hint: `See the logs in ${join(dir, "reference")}.`,
    };
  const limited = {
    ...grading,
    commandTimeoutMs: Math.min(
      grading.commandTimeoutMs ?? Infinity,
      SPARE_MS + SLOWER * (performance.now() - start),
    ),
  };

  const tried: { variant: Variant; noticed: boolean }[] = [];
  for (const [i, variant] of variants.entries()) {
    onActivity?.(`change ${i + 1} of ${variants.length}`);
    const noticed = await isNoticed(prepared, variant, {
      ...limited,
      logDir: join(dir, `change-${i + 1}`),
    });
    if (noticed !== undefined) tried.push({ variant, noticed });
  }
  if (tried.length < variants.length)
    notes.push(
      `${plural(variants.length - tried.length, "change")} could not be tried, since the environment failed.`,
    );
  const count = (kind: Variant["kind"]): Count => {
    const own = tried.filter(({ variant }) => variant.kind === kind);
    return { tried: own.length, noticed: own.filter(({ noticed }) => noticed).length };
  };
  const [hunks, mutants] = [count("hunk"), count("mutant")];
  const left = tried.filter(({ noticed }) => !noticed).map(({ variant }) => variant);
  const added = agent && (await addTests(subject, left, { ...options, agent }, grading));
  return {
    taskId,
    kind: "audited",
    hunks,
    mutants,
    flag: flagFor(hunks, mutants),
    survivors: (added?.survivors ?? left).map(({ source, ...survivor }) => survivor),
    written: added?.written ?? [],
    notes: [...notes, ...(added?.notes ?? [])],
  };
}

function flagFor(hunks: Count, mutants: Count): string | undefined {
  if (hunks.noticed < hunks.tried) return "it accepts its own fix with a part taken out";
  return mutants.tried > 1 && mutants.noticed * 2 <= mutants.tried
    ? "it accepts half or more of the mistakes put into its fix"
    : undefined;
}
