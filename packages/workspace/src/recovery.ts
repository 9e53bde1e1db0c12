import { posix } from "node:path";
import { ownerIsDead } from "@patchproof/storage";
import { z } from "zod";
import { runTool } from "./host/tool.js";
import type { Lease, Mounted } from "./installs/lease.js";
import type { Origin } from "./origins.js";
import type { Host } from "./types/host.js";

const noteSchema = z.object({
  dir: z.string(),
  commit: z.string(),
  excluded: z.array(z.string()),
  brought: z.array(z.string()),
  /** Set where the folder holds only what changed over a mounted checkout. */
  isPartial: z.boolean().optional(),
});

export function writeRecoveryNote(
  { dir, mountAgain }: Lease,
  { commit, excluded, brought = [] }: Origin,
): string {
  return JSON.stringify({ dir, commit, excluded, brought, isPartial: mountAgain && true });
}

/** Moves the checkout that a dead process left into the lease, and returns its origin. Undefined when it cannot be had. */
export async function takeOver(
  host: Host,
  lease: Lease,
  origin: Origin,
  note: string,
): Promise<{ origin: Origin; mounted?: Mounted } | undefined> {
  const { dir, commit, excluded, brought, isPartial } = noteSchema.parse(JSON.parse(note));
  // A note may come with someone else's run, so it can name only a workspace that has lost its process.
  const owner =
    host.isLocal && /^patchproof-\w+$/.test(posix.basename(dir))
      ? await host.readFile(`${dir}/owner`)
      : undefined;
  if (
    commit !== origin.commit ||
    (isPartial && !lease.mountAgain) ||
    !ownerIsDead(owner?.toString() ?? "") ||
    !(await host.exists(`${dir}/repo`))
  )
    return undefined;
  // `gc` may be removing it, and begins with `home`. Half a checkout would make a wrong patch.
  const script = 'test -d "$1/home" && rm -rf "$2" && mv "$1/repo" "$2" && test -d "$1/home" && echo moved';
  const moved = await runTool(host, ["/bin/sh", "-c", script, "sh", dir, `${lease.dir}/repo`], {
    accept: [0, 1],
  });
  if (moved.length === 0) return undefined;
  const mounted = await (isPartial ? lease.mountAgain?.() : undefined)?.catch(async (error: unknown) => {
    // It is the only copy of work that was paid for.
    await runTool(host, ["mv", `${lease.dir}/repo`, `${dir}/repo`]);
    throw error;
  });
  return { origin: { ...origin, excluded, brought }, mounted };
}
