import {
  buildReport,
  createRun,
  type Report,
  type Result,
  type Run,
  type RunInfo,
  type RunWriter,
} from "@patchproof/report";
import type { EvaluationPlan } from "./plan.js";
import type { RunOptions } from "./types.js";

/** Keeps a run's results, and writes each to the run folder, if there is one, as it comes. */
export class Recorder {
  readonly #info: RunInfo;
  readonly #onProgress: RunOptions["onProgress"];
  readonly #results: Result[] = [];
  readonly #warnings = new Set<string>();
  #writer: RunWriter | undefined;

  constructor(plan: EvaluationPlan, onProgress: RunOptions["onProgress"]) {
    const { kind, suite, mode, planned } = plan;
    const tasks = plan.tasks.map(({ id, repo }) => ({ id, repo: repo.name }));
    const agents = plan.agents.map(({ name, driver }) => ({ name, driver: driver.name }));
    this.#info = { kind, startedAt: new Date().toISOString(), suite, mode, planned, tasks, agents };
    this.#onProgress = onProgress;
  }

  get dir(): string | undefined {
    return this.#writer?.dir;
  }

  /** Call before the first result. */
  writeTo(dir: string): RunWriter {
    this.#writer = createRun(dir, this.#info);
    for (const warning of this.#warnings) this.#writer.addWarning(warning);
    return this.#writer;
  }

  add(result: Result): void {
    this.#writer?.addResult(result);
    this.#results.push(result);
    this.#onProgress?.({ type: "result", result, done: this.#results.length, planned: this.#info.planned });
  }

  warn(text: string): void {
    if (!this.#warnings.has(text)) this.#writer?.addWarning(text);
    this.#warnings.add(text);
  }

  activity(subject: string, activity?: string): void {
    this.#onProgress?.({ type: "activity", subject, activity });
  }

  end(ending: NonNullable<Run["ending"]>): Report {
    this.#writer?.end(ending);
    return buildReport({ info: this.#info, results: this.#results, warnings: [...this.#warnings], ending });
  }
}
