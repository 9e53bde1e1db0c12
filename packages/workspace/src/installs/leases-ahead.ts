import type { Cleanup } from "../types/host.js";
import { type Lease, type Leases, worstOf } from "./lease.js";

/** An attempt takes a folder for its agent, and another for grading as soon as it has given that back. */
const MOST_AHEAD = 2;

interface Next {
  /** Undefined where it could not be made. Whoever wants it tries again, and gets the error. */
  readonly lease: Promise<Lease | undefined>;
  isReady: boolean;
}

/** Puts a used folder right and mounts it again in the background, so that no attempt waits for either. */
export function leasesAhead(make: () => Promise<Lease>): Leases {
  const [ahead, renewing, problems] = [[] as Next[], new Set<Promise<unknown>>(), [] as Cleanup[]];
  let isClosed = false;

  const renew = (used: Lease): void => {
    const lease = used
      .release()
      .then((cleanup) => {
        if (!cleanup.removed) problems.push(cleanup);
        return isClosed ? undefined : make();
      })
      .catch(() => undefined)
      .finally(() => ((next.isReady = true), renewing.delete(lease)));
    const next: Next = { lease, isReady: false };
    renewing.add(lease);
    ahead.push(next);
  };

  return {
    async take() {
      // One that has only just been given back is left to take turns with a second.
      const next = ahead.length === MOST_AHEAD || ahead[0]?.isReady ? ahead.shift() : undefined;
      const lease = (await next?.lease) ?? (await make());
      return {
        ...lease,
        async release() {
          if (isClosed || ahead.length === MOST_AHEAD) return lease.release();
          renew(lease);
          return { removed: true };
        },
      };
    },
    async close() {
      isClosed = true;
      await Promise.all(renewing);
      const unused = await Promise.all(ahead.splice(0).map(({ lease }) => lease));
      const cleanups = await Promise.all(unused.filter((lease) => !!lease).map((lease) => lease.release()));
      return worstOf([...problems, ...cleanups]);
    },
  };
}
