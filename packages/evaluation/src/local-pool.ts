import pLimit from "p-limit";
import type { Plan } from "./plan.js";
import type { AttemptPool } from "./pool.js";
import { TaskRunner } from "./task-runner.js";

const localPool: AttemptPool = {
  kind: "pool",
  open({ plan, ...run }) {
    const { maxRounds, probes, quick, commandTimeoutMs, buildConcurrency, concurrency, opening } = plan;
    run.setCapacity(concurrency);
    const limitBuilds = pLimit(buildConcurrency);
    return Promise.resolve(
      new TaskRunner({
        ...run,
        maxRounds,
        probes,
        quick,
        commandTimeoutMs,
        limitBuilds,
        cacheDir: opening.cacheDir,
      }),
    );
  },
};

/** The pool that the plan names, or else this process. */
export function poolOf({ pool = localPool }: Plan): AttemptPool {
  return pool as AttemptPool;
}
