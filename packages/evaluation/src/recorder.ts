import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { readPaid } from "@patchproof/attempt-log";
import { isPatchproofError, PatchproofError } from "@patchproof/errors";
import {
  attemptKey,
  buildReport,
  createRun,
  readRun,
  type Report,
  type Result,
  type Run,
  type RunInfo,
  type RunWriter,
} from "@patchproof/report";
import { amendResult, dropResult, holdsRun, reopenRun } from "@patchproof/report/internal";
import { tryLock } from "@patchproof/storage";
import { Budget } from "./budget.js";
import type { Plan } from "./plan.js";
import { checkSpace, ranOutOfSpace } from "./space.js";
import type { RunOptions } from "./types.js";

const RULES = 2;

type Attempt = Pick<Result, "taskId" | "agent" | "trial">;
type Paid = NonNullable<Run["paid"]>[number];

interface Resumption {
  readonly isPlanned: (result: Result) => boolean;
  /** May throw; the run is then as it was. */
  readonly vet: (earlier: readonly Result[]) => void;
}

/** Keeps a run's results, and writes each to the run folder, if there is one, as it comes. */
export class Recorder {
  readonly #onProgress: RunOptions["onProgress"];
  readonly #results = new Map<string, Result>();
  readonly #warnings = new Set<string>();
  readonly #cacheDir: string | undefined;
  #info: RunInfo & { id: string };
  readonly #dropped: Result[] = [];
  readonly #paid = new Map<string, Paid>();
  #writer: RunWriter | undefined;
  #unlock: (() => Promise<void>) | undefined;
  readonly budget: Budget;

  constructor(plan: Plan, onProgress: RunOptions["onProgress"]) {
    const { kind, suite, mode, planned } = plan;
    const tasks = plan.tasks.map(({ id, repo, flags, tags, promptBy }) => ({
      id,
      repo: repo.name,
      flags,
      tags,
      promptBy,
    }));
    const agents = plan.agents.map(({ name, driver }) => ({ name, driver: driver.name }));
    this.#info = {
      id: randomUUID(),
      kind,
      startedAt: new Date().toISOString(),
      rules: plan.tasks.some(({ firstRules }) => firstRules) ? undefined : RULES,
      probes: kind === "execution" ? plan.probes : undefined,
      quick: plan.quick || undefined,
      suite,
      mode,
      planned,
      tasks,
      agents,
    };
    this.#onProgress = onProgress;
    this.#cacheDir = plan.opening.cacheDir;
    this.budget = new Budget(plan.maxCost);
  }

  get id(): string {
    return this.#info.id;
  }

  get dir(): string | undefined {
    return this.#writer?.dir;
  }

  get results(): Result[] {
    return [...this.#results.values()];
  }

  /** Call before the first result. With `resumption`, it carries on the run that is there, if one is. */
  async writeTo(dir: string, resumption?: Resumption): Promise<RunWriter> {
    const resumes = resumption !== undefined && holdsRun(dir);
    if (resumption && !resumes) this.notify(`There is no run in ${dir} to resume, so a new one starts.`);
    const created = resumes ? undefined : createRun(dir, this.#info);
    this.#unlock = await lockRun(dir);
    if (resumes) this.#takeOver(await readRun(dir).catch(unlessUnstarted), resumption);
    this.#writer = created ?? reopenRun(dir, this.#info);
    for (const warning of this.#warnings) this.#writer.addWarning(warning);
    return this.#writer;
  }

  /** Whether an earlier start has a verdict on this attempt's agent, under the same settings. Any other result of it is dropped. */
  keeps(attempt: Attempt, fingerprint: string | undefined): boolean {
    const earlier = this.#results.get(attemptKey(attempt));
    // With no fingerprint the task cannot even be read now, which is no reason to lose what was done.
    const stands =
      fingerprint === undefined ||
      (earlier?.fingerprint === fingerprint && (earlier.passed || earlier.blame === "agent"));
    if (earlier?.agentRun && stands) {
      this.#onProgress?.({
        type: "result",
        result: earlier,
        done: this.#results.size,
        planned: this.#info.planned,
        earlier: true,
      });
      return true;
    }
    if (earlier && this.dir !== undefined) dropResult(this.dir, earlier);
    if (earlier) this.#dropped.push(earlier);
    this.#results.delete(attemptKey(attempt));
    return false;
  }

  add(result: Result): void {
    if (this.#writer) this.checkSpace(ranOutOfSpace(result));
    this.#writer?.addResult(result);
    this.#results.set(attemptKey(result), result);
    this.budget.record(result);
    this.#onProgress?.({ type: "result", result, done: this.#results.size, planned: this.#info.planned });
  }

  /** Counts what an attempt's logs say was spent on it, which is more than its result says if it was ever interrupted. */
  async countPaid(attempt: Attempt, dir: string): Promise<void> {
    const paid = await readPaid(dir, this.#results.has(attemptKey(attempt)));
    if (!paid) return;
    this.#paid.set(attemptKey(attempt), { ...attempt, ...paid });
    this.budget.raiseTo(attempt, paid.usd);
  }

  checkSpace(wasFull = false): void {
    checkSpace({ runDir: this.dir, cacheDir: this.#cacheDir }, wasFull);
  }

  warn(text: string): void {
    if (!this.#warnings.has(text)) this.#writer?.addWarning(text);
    this.#warnings.add(text);
  }

  notify(text: string): void {
    this.#onProgress?.({ type: "notice", text });
  }

  activity(subject: string, activity?: string): void {
    this.#onProgress?.({ type: "activity", subject, activity });
  }

  end(ending: NonNullable<Run["ending"]>): Report {
    const paid = this.#paid.size > 0 ? [...this.#paid.values()] : undefined;
    this.#writer?.end(ending, paid);
    return buildReport({
      info: this.#info,
      results: this.results,
      warnings: [...this.#warnings],
      ending,
      dropped: this.#dropped,
      paid,
    });
  }

  async close(): Promise<void> {
    await this.#unlock?.();
  }

  /** What the earlier plan had and this one lacks stays part of the run. */
  #takeOver(earlier: Run | undefined, { isPlanned, vet }: Resumption): void {
    if (!earlier) return;
    for (const result of earlier.results) this.#results.set(attemptKey(result), result);
    for (const result of [...(earlier.dropped ?? []), ...earlier.results]) this.budget.record(result);
    this.#dropped.push(...(earlier.dropped ?? []));
    for (const paid of earlier.paid ?? []) this.#paid.set(attemptKey(paid), paid);
    vet(earlier.results);
    const others = earlier.results.filter((result) => !isPlanned(result));
    const { tasks, agents, planned } = this.#info;
    this.#info = {
      ...this.#info,
      id: earlier.info.id ?? this.#info.id,
      startedAt: earlier.info.startedAt,
      planned: planned + others.length,
      tasks: [
        ...tasks,
        ...earlier.info.tasks.filter(
          ({ id }) => !tasks.some((task) => task.id === id) && others.some(({ taskId }) => taskId === id),
        ),
      ],
      agents: [
        ...agents,
        ...earlier.info.agents.filter(
          ({ name }) =>
            !agents.some((each) => each.name === name) && others.some(({ agent }) => agent === name),
        ),
      ],
    };
  }
}

/** Lets `work` put results in the place of those of a stored run, while no other process writes to it. */
export async function amendRun<T>(
  dir: string,
  work: (amend: (result: Result) => void) => Promise<T>,
): Promise<T> {
  const unlock = await lockRun(dir);
  return work((result) => amendResult(dir, result)).finally(unlock);
}

async function lockRun(dir: string): Promise<() => Promise<void>> {
  const unlock = await tryLock(join(dir, "lock"));
  if (unlock) return unlock;
  throw new PatchproofError("RUN_IN_USE", `Another process is writing to ${dir}.`, {
    hint: "Wait for it. If it was on another machine and is gone, remove the `lock` there.",
    badInput: true,
  });
}

function unlessUnstarted(error: unknown): undefined {
  if (!isPatchproofError(error, "NOT_A_RUN")) throw error;
  return undefined;
}
