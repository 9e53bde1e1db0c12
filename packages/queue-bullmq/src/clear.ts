import { setTimeout as sleep } from "node:timers/promises";
import { describeError, PatchproofError } from "@patchproof/errors";
import { plural } from "@patchproof/text";
import type { Leftover } from "@patchproof/workspace";
import type { Redis } from "ioredis";
import { PREFIX, resultKey } from "./protocol.js";
import { channelOf, connect, keysOf, parseServer, type Server } from "./redis.js";

const COMMAND_MS = 30_000;
/** Enough for a coordinator to start, or to connect again after Redis was away. */
const SETTLE_MS = 2000;
const RUN_KEY = new RegExp(String.raw`^${PREFIX}:([\w-]{1,64}):`);

export interface ClearedQueue {
  readonly leftovers: readonly Leftover[];
  /** What was left on purpose. */
  readonly kept: readonly { readonly what: string; readonly reason: string }[];
}

/**
 * Removes the jobs and repositories of runs that have no coordinator and no attempt under way. A resumed run sends
 * those again. Its results are paid for, so they stay until they expire, unless `dropResults` is set.
 */
export async function clearQueue(
  address: string,
  { dropResults = false }: { readonly dropResults?: boolean } = {},
): Promise<ClearedQueue> {
  const server = parseServer(address);
  const redis = await connect({ ...server, options: { ...server.options, commandTimeout: COMMAND_MS } });
  try {
    const runs = new Set((await keysOf(redis)).flatMap((key) => RUN_KEY.exec(key)?.[1] ?? []));
    const going = new Set<string>();
    for (const run of runs) if (await hasCoordinator(redis, server, run)) going.add(run);
    if (going.size < runs.size) await sleep(SETTLE_MS);
    const parts: ClearedQueue[] = [];
    for (const run of runs) {
      const keys = await keysOf(redis, run);
      const isGoing = going.has(run) || (await hasCoordinator(redis, server, run));
      parts.push(isGoing ? keep(run, "It is going.") : await clearRun(redis, run, keys, dropResults));
    }
    return {
      leftovers: parts.flatMap(({ leftovers }) => leftovers),
      kept: parts.flatMap(({ kept }) => kept),
    };
  } catch (cause) {
    throw new PatchproofError(
      "QUEUE_UNREACHABLE",
      `Cannot clear Redis at ${server.name}: ${describeError(cause)}`,
      {
        hint: "Check that it runs, and that this login may use SCAN, PUBSUB and UNLINK.",
        cause,
      },
    );
  } finally {
    redis.disconnect();
  }
}

/** It listens on its run's channel for as long as it lives, however busy or idle it is. */
async function hasCoordinator(redis: Redis, server: Server, run: string): Promise<boolean> {
  return (await redis.pubsub("NUMSUB", channelOf(server, run)))[1] !== 0;
}

function keep(run: string, reason: string): ClearedQueue {
  return { leftovers: [], kept: [{ what: `the run ${run}`, reason }] };
}

async function clearRun(
  redis: Redis,
  run: string,
  keys: string[],
  dropResults: boolean,
): Promise<ClearedQueue> {
  if (keys.some((key) => key.endsWith(":lock"))) return keep(run, "A worker still has one of its attempts.");
  const isResult = (key: string): boolean => key.startsWith(resultKey(run, ""));
  const results = keys.filter(isResult);
  // An idle worker writes this mark anew for a minute, and it expires by itself.
  const rest = keys.filter((key) => !isResult(key) && !key.endsWith(":stalled-check"));
  const gone = dropResults ? [...rest, ...results] : rest;
  if (gone.length > 0) await redis.unlink(gone);
  const finished = `${plural(results.length, "finished result")} of the run ${run}`;
  const removed = [
    ...(rest.length > 0
      ? [`${plural(rest.length, "key")} with the jobs and repositories of the run ${run}`]
      : []),
    ...(dropResults && results.length > 0 ? [finished] : []),
  ];
  const leftovers = removed.map((what) => ({ what, removed: true }) as const);
  if (dropResults || results.length === 0) return { leftovers, kept: [] };
  const seconds = Math.min(...(await Promise.all(results.map((key) => redis.ttl(key)))));
  const days = plural(Math.max(0, Math.floor(seconds / 86_400)), "more day");
  return { leftovers, kept: [{ what: finished, reason: `--resume can collect that work for ${days}.` }] };
}
