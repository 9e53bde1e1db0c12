import { randomUUID } from "node:crypto";
import { availableParallelism, hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { StopController } from "@patchproof/action-mode";
import pLimit from "p-limit";
import { type Heartbeat, HEARTBEAT_MS, heartbeatSchema, type Presence, PROTOCOL } from "./protocol.js";
import { announce, connect, listen, parseServer } from "./redis.js";
import { RunWorker } from "./run-worker.js";
import type { WorkerOptions } from "./worker-options.js";

/** What is kept for a run is cleared away when its coordinator has been silent for this long. */
const PATIENCE_MS = 60_000;

/** Serves every run on the queue until it is told to stop. */
export async function runWorker(options: WorkerOptions): Promise<"drained" | "interrupted" | "paused"> {
  const { name = `${hostname()}-${process.pid}`, concurrency = 1, leaseMs = 30_000, drain, log } = options;
  const server = parseServer(options.queue);
  const redis = await connect(server, log);
  const stopper = new StopController(options);
  const limitBuilds = pLimit(options.buildConcurrency ?? Math.min(availableParallelism(), concurrency));
  const common = {
    ...options,
    name,
    redis,
    leaseMs,
    limitBuilds,
    slots: pLimit(concurrency),
    signal: stopper.signal,
  };
  const [id, runWorkers, endings] = [randomUUID(), new Map<string, RunWorker>(), new Set<Promise<void>>()];
  const leaving = (): boolean => stopper.check() || drain?.aborted === true;

  function end(run: string): void {
    const ending = runWorkers.get(run)?.end();
    runWorkers.delete(run);
    if (ending) endings.add(ending);
    void ending?.finally(() => endings.delete(ending));
  }

  function hear(beat: Heartbeat): void {
    const { run, state, protocol } = beat;
    // A run that was stopped has been resumed.
    if (state === "going" && runWorkers.get(run)?.stopped) end(run);
    if (state === "going" && protocol === PROTOCOL && !runWorkers.has(run) && !leaving())
      runWorkers.set(run, new RunWorker({ ...common, run }));
    runWorkers.get(run)?.hear(beat);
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
    listener = await listen(server, "runs", heartbeatSchema, hear);
    log?.(`${name} takes ${concurrency} at a time from ${server.name}.`);
    while (!leaving()) {
      await sleep(HEARTBEAT_MS / 5);
      for (const [run, { idle, heardAt }] of runWorkers)
        if (idle && performance.now() - heardAt > PATIENCE_MS) end(run);
    }
    await Promise.all([...endings, ...Array.from(runWorkers.values(), (each) => each.end())]);
    return stopper.signal.aborted ? stopper.ending : "drained";
  } finally {
    stopper.release();
    for (const connection of [listener, redis]) connection?.disconnect();
  }
}
