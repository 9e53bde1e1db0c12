import { randomUUID } from "node:crypto";
import { availableParallelism, hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { StopController } from "@patchproof/action-mode";
import type { DriverDefinition } from "@patchproof/driver";
import type { Executor, Sandbox } from "@patchproof/workspace";
import pLimit from "p-limit";
import { type Beat, BEAT_MS, beatSchema, type Presence, PROTOCOL } from "./protocol.js";
import { announce, connect, listen, parseServer } from "./redis.js";
import { Shift } from "./shift.js";

/** What is kept for a run is cleared away when its coordinator has been silent for this long. */
const PATIENCE_MS = 60_000;

export interface WorkerOptions {
  /** A redis:// or rediss:// URL. */
  readonly queue: string;
  /** Default: the host's name and the process's id. */
  readonly name?: string;
  /** Attempts at a time. Default 1. */
  readonly concurrency?: number;
  readonly buildConcurrency?: number;
  /** After this long without a sign of life, its attempts go to other workers. Default 30 s. */
  readonly leaseMs?: number;
  readonly drivers: readonly DriverDefinition[];
  readonly executor: Executor;
  readonly sandbox?: Sandbox;
  /** Of this and the run's setting, `on` beats `off`, which beats `auto`. */
  readonly sandboxWhen?: "auto" | "on" | "off";
  readonly cacheDir?: string;
  /** Further paths to keep from agents. */
  readonly hidden?: readonly string[];
  /** Ends it once the attempts under way are finished. */
  readonly drain?: AbortSignal;
  /** Ends it now, as the kill switch does. Its attempts go back to the queue. */
  readonly signal?: AbortSignal;
  readonly killSwitch?: () => unknown;
  readonly log?: (text: string) => void;
}

/** Serves every run on the queue until it is told to stop. */
export async function runWorker(options: WorkerOptions): Promise<"drained" | "interrupted" | "paused"> {
  const { name = `${hostname()}-${process.pid}`, concurrency = 1, leaseMs = 30_000, drain, log } = options;
  const server = parseServer(options.queue);
  const redis = await connect(server, log);
  const stopper = new StopController(options);
  const busy = pLimit(options.buildConcurrency ?? Math.min(availableParallelism(), concurrency));
  const common = {
    ...options,
    name,
    redis,
    leaseMs,
    busy,
    slots: pLimit(concurrency),
    signal: stopper.signal,
  };
  const [id, shifts, endings] = [randomUUID(), new Map<string, Shift>(), new Set<Promise<void>>()];
  const leaving = (): boolean => stopper.check() || drain?.aborted === true;

  function end(run: string): void {
    const ending = shifts.get(run)?.end();
    shifts.delete(run);
    if (ending) endings.add(ending);
    void ending?.finally(() => endings.delete(ending));
  }

  function hear(beat: Beat): void {
    const { run, state, protocol } = beat;
    // A run that was stopped has been resumed.
    if (state === "going" && shifts.get(run)?.stopped) end(run);
    if (state === "going" && protocol === PROTOCOL && !shifts.has(run) && !leaving())
      shifts.set(run, new Shift({ ...common, run }));
    shifts.get(run)?.hear(beat);
    if (state === "over") end(run);
    void announce(redis, server, run, {
      protocol: PROTOCOL,
      id,
      name,
      slots: leaving() ? 0 : concurrency,
    } satisfies Presence);
  }

  let listener;
  try {
    // What a killed worker left.
    await options.executor.gc();
    listener = await listen(server, "runs", beatSchema, hear);
    log?.(`${name} takes ${concurrency} at a time from ${server.name}.`);
    while (!leaving()) {
      await sleep(BEAT_MS / 5);
      for (const [run, { idle, heardAt }] of shifts)
        if (idle && performance.now() - heardAt > PATIENCE_MS) end(run);
    }
    await Promise.all([...endings, ...Array.from(shifts.values(), (shift) => shift.end())]);
    return stopper.signal.aborted ? stopper.ending : "drained";
  } finally {
    stopper.release();
    for (const connection of [listener, redis]) connection?.disconnect();
  }
}
