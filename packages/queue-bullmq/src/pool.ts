import type { Pool } from "@patchproof/evaluation";
import type { AttemptPool } from "@patchproof/evaluation/internal";
import { Coordinator } from "./coordinator.js";
import { refuseKeys } from "./jobs.js";
import { noWorker } from "./known-workers.js";
import { channelOf, connect, parseServer } from "./redis.js";

/** A pool for `planEvaluation` that hands each attempt to a worker. `address` is a redis:// or rediss:// URL. */
export function queuePool(address: string): Pool {
  const server = parseServer(address);
  const pool: AttemptPool = {
    kind: "pool",
    async check(plan, notify) {
      refuseKeys(plan);
      const redis = await connect(server);
      try {
        const [, listeners] = await redis.pubsub("NUMSUB", channelOf(server, "runs"));
        if (listeners === 0) notify(noWorker(server.name));
      } finally {
        redis.disconnect();
      }
    },
    async open(run) {
      if (!server.options.password)
        run.warn(
          "Redis has no password, so an agent that can reach it can read the hidden tests there, and forge results.",
        );
      return new Coordinator(server, await connect(server, run.notify), run).start();
    },
  };
  return pool;
}
