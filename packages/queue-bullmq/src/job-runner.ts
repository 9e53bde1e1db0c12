import { rm } from "node:fs/promises";
import { arch, platform, tmpdir } from "node:os";
import { isAbsolute, join } from "node:path";
import { checkAgent, checkNetwork, type PlannedAgent } from "@patchproof/attempt";
import { findSecrets, isCredential } from "@patchproof/command-runner";
import { isPatchproofError } from "@patchproof/errors";
import {
  checkReadiness,
  isFull,
  type Readiness,
  type ReadyTask,
  resultOf,
  TaskRunner,
} from "@patchproof/evaluation/internal";
import type { GraderOptions, PreparedTask } from "@patchproof/grader";
import { type Result, taskFolder } from "@patchproof/report";
import { fingerprintOf } from "@patchproof/storage";
import { fail, type Failure, isFailure } from "@patchproof/verdict";
import { type Repository, type Sandbox, sandboxOptions } from "@patchproof/workspace";
import { localHost } from "@patchproof/workspace/kit";
import type { Redis } from "ioredis";
import { receiveBundle } from "./bundle.js";
import { pack, unpack } from "./files.js";
import { agentOf, taskOf } from "./jobs.js";
import { type Answer, bundleKey, type JobData, type JobProgress } from "./protocol.js";
import type { WorkerOptions } from "./worker-options.js";

/** Jobs come task by task, so few prepared tasks are worth keeping. */
const MOST_IDLE = 2;
const FULL = fail("other", "environment", "The disk is full.", "Make room there, and add --resume.");
const SYSTEM = `${platform()} ${arch()}`;

export interface JobRunnerOptions extends WorkerOptions {
  readonly name: string;
  readonly run: string;
  readonly redis: Redis;
  readonly signal: AbortSignal;
  readonly limitBuilds: GraderOptions["limitBuilds"];
}

/** A task as one job describes it, with a folder and a runner of its own. */
interface OpenTask {
  readonly dir: string;
  readonly runner: TaskRunner;
  readonly readiness: Promise<Readiness>;
  readonly warnings: Set<string>;
  readonly watchers: Set<(progress: JobProgress) => void>;
}

/** All that a worker holds for one run: repositories, prepared tasks, and the files of attempts under way. */
export class JobRunner {
  readonly #options: JobRunnerOptions;
  readonly #host = localHost();
  readonly #repositories = new Map<string, Promise<Repository>>();
  readonly #tasks = new Map<string, OpenTask>();
  #dir: Promise<string> | undefined;
  #folders = 0;

  constructor(options: JobRunnerOptions) {
    this.#options = options;
  }

  /** Rejects for a fault of this worker, so that another may try. */
  async perform(job: JobData, report: (progress: JobProgress) => void): Promise<Answer> {
    const agent = await agentOf(job, this.#options.drivers);
    const openTask = this.#use(job, await (this.#dir ??= this.#host.makeTempDir("patchproof-worker-", [])));
    const dir = join(openTask.dir, job.folder);
    openTask.watchers.add(report);
    try {
      await unpack(dir, job.saved ?? {});
      const warnings: string[] = [];
      const result = await this.#attempt(job, agent, openTask, report, warnings);
      const secrets = [...(agent.driver.secrets?.() ?? []), ...findSecrets(process.env)].filter(isCredential);
      const { files, omitted } = await pack(dir, secrets);
      const task = job.wantsTask
        ? (await pack(join(openTask.dir, taskFolder(job.task.id)), secrets)).files
        : {};
      const lost = omitted.map((what) => ({
        kind: "not_sent",
        detail: `${what}, so the worker did not send it`,
      }));
      return {
        result: result && { ...result, flags: [...result.flags, ...lost] },
        warnings: [...openTask.warnings, ...warnings],
        attempt: files,
        task,
      };
    } finally {
      openTask.watchers.delete(report);
      await rm(dir, { recursive: true, force: true });
      await this.#dropIdle(MOST_IDLE);
    }
  }

  /** Call when no job is under way. */
  async close(): Promise<void> {
    await this.#dropIdle(0);
    for (const opening of this.#repositories.values())
      await (await opening.catch(() => undefined))?.dispose();
    const dir = await this.#dir?.catch(() => undefined);
    if (dir !== undefined) await this.#host.remove(dir);
  }

  async #attempt(
    job: JobData,
    agent: PlannedAgent,
    openTask: OpenTask,
    report: (progress: JobProgress) => void,
    warnings: string[],
  ): Promise<Result | undefined> {
    const { name, signal, executor } = this.#options;
    const { trial, folder, fingerprint } = job;
    const worker = { name, toolchain: `${SYSTEM}, Node ${process.version}` };
    const readiness = await openTask.readiness;
    const refused = (failure: Failure): Result | undefined =>
      signal.aborted
        ? undefined
        : { ...resultOf(readiness, { ...failure, reason: `On ${name}: ${failure.reason}` }, job), worker };
    if (isFailure(readiness.outcome)) return refused(readiness.outcome);
    if (isFull(tmpdir())) return refused(FULL);
    const found = job.saved
      ? undefined
      : await checkAgent(agent, { here: !executor.remote && !executor.usesImages });
    if (found?.usable === false)
      return refused(fail("agent_run_failed", "environment", found.problem, found.hint));
    const { repository } = readiness.outcome.grading;
    try {
      if (!job.saved) await checkNetwork([agent], repository);
    } catch (error) {
      if (!isPatchproofError(error)) throw error;
      return refused(fail("agent_run_failed", "environment", error.message, error.hint));
    }
    const { unconfined } = repository;
    if (unconfined !== undefined && this.#sandboxFor(job) !== "off")
      warnings.push(`On ${name}, agents and tests run unconfined, and can read what it can. ${unconfined}`);

    const task = readiness as ReadyTask;
    const result = await openTask.runner.run({
      task,
      agent,
      trial,
      folder,
      fingerprint,
      saved: job.saved !== undefined,
      throttle: { run: (work) => work(), slowDown: (slowDownMs) => report({ slowDownMs }) },
      mayStart: () => !signal.aborted,
      onActivity: (activity = "") => report({ activity: `${activity} on ${name}` }),
      onWarning: (text) => warnings.push(`On ${name}: ${text}`),
    });
    if (!result) return undefined;
    if (!result.passed && isFull(tmpdir())) return refused(FULL);
    const prepared = await openTask.runner.prepare(task);
    const toolchain =
      !isFailure(prepared) && prepared.toolchain ? `${SYSTEM}, ${prepared.toolchain}` : worker.toolchain;
    return { ...result, worker: { name, toolchain, baseline: describeBaseline(prepared) } };
  }

  #use(job: JobData, root: string): OpenTask {
    const key = fingerprintOf([job.task, job.settings, job.bundle, hasOwnDriver(job)]);
    const openTask = this.#tasks.get(key) ?? this.#openTaskOf(job, root);
    // Last in the map is last used.
    this.#tasks.delete(key);
    this.#tasks.set(key, openTask);
    return openTask;
  }

  #openTaskOf(job: JobData, root: string): OpenTask {
    const { name, signal, limitBuilds, cacheDir } = this.#options;
    const [dir, warnings, watchers] = [
      join(root, String(this.#folders++)),
      new Set<string>(),
      new Set<(progress: JobProgress) => void>(),
    ];
    const runner = new TaskRunner({
      ...job.settings,
      dir,
      signal,
      limitBuilds,
      cacheDir,
      warn: (text) => warnings.add(text),
      activity: (_, activity) =>
        watchers.forEach((report) => activity && report({ activity: `${activity} on ${name}` })),
    });
    return {
      dir,
      runner,
      warnings,
      watchers,
      readiness: checkReadiness(taskOf(job), () => this.#open(job, root)),
    };
  }

  async #dropIdle(keep: number): Promise<void> {
    const idle = [...this.#tasks].filter(([, { watchers }]) => watchers.size === 0);
    const dropped = idle.slice(0, Math.max(0, idle.length - keep));
    for (const [key] of dropped) this.#tasks.delete(key);
    for (const [, { runner, dir }] of dropped)
      await runner.close().then(() => rm(dir, { recursive: true, force: true }));
  }

  #sandboxFor({ settings }: JobData): JobData["settings"]["sandbox"] {
    const wishes = [settings.sandbox, this.#options.sandboxWhen];
    return wishes.includes("on") ? "on" : wishes.includes("off") ? "off" : "auto";
  }

  #open(job: JobData, root: string): Promise<Repository> {
    const { redis, run, signal, executor, cacheDir, hidden = [], sandbox } = this.#options;
    const {
      bundle,
      task: { repo },
    } = job;
    const when = this.#sandboxFor(job);
    const open = async (): Promise<Repository> => {
      const source = bundle ? join(root, `${this.#folders++}.git`) : repo.source;
      if (bundle) await receiveBundle(redis, bundleKey(run, bundle.id), bundle.shallow, source, signal);
      return executor.open(source, {
        signal,
        cacheDir,
        mirror: true,
        ...sandboxOptions(sandbox && hasOwnDriver(job) ? withoutOverlays(sandbox) : sandbox, when),
        // The coordinator may be on this very machine.
        hidden: [...hidden, root, ...job.hidden, repo.source].filter(isAbsolute),
      });
    };
    const key = JSON.stringify([repo.source, bundle?.id, when, hasOwnDriver(job)]);
    const opening = this.#repositories.get(key) ?? open();
    this.#repositories.set(key, opening);
    opening.catch(() => this.#repositories.delete(key));
    return opening;
  }
}

/** Such a driver may open a workspace's files by their paths, and so needs copies of them. */
const hasOwnDriver = ({ agent }: JobData): boolean => agent.recipe.version !== undefined;

function withoutOverlays(sandbox: Sandbox): Sandbox {
  return {
    async prepare(host) {
      const tried = await sandbox.prepare(host);
      return "mountOverlays" in tried ? { ...tried, mountOverlays: undefined } : tried;
    },
  };
}

function describeBaseline(prepared: PreparedTask | Failure): string {
  if (isFailure(prepared)) return `none (${prepared.category})`;
  const { failToPass, notRunToPass, passToPass } = prepared.baseline;
  const groups = [[...failToPass, ...notRunToPass].sort(), passToPass.toSorted()] as const;
  return `${groups[0].length} to fix and ${groups[1].length} to keep passing (${fingerprintOf(groups).slice(0, 6)})`;
}
