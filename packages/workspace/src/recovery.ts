import { posix } from "node:path";
import { ownerIsDead } from "@patchproof/storage";
import { z } from "zod";
import { runTool } from "./host/tool.js";
import type { Origin } from "./origins.js";
import type { Host } from "./types/host.js";

const noteSchema = z.object({
  dir: z.string(),
  commit: z.string(),
  excluded: z.array(z.string()),
  brought: z.array(z.string()),
});

export function writeRecoveryNote(dir: string, { commit, excluded, brought = [] }: Origin): string {
  return JSON.stringify({ dir, commit, excluded, brought });
}

/** Moves the checkout that a dead process left into `root`, and returns its origin. Undefined when it is not there. */
export async function takeOver(
  host: Host,
  root: string,
  origin: Origin,
  note: string,
): Promise<Origin | undefined> {
  const { dir, commit, excluded, brought } = noteSchema.parse(JSON.parse(note));
  // A note may come with someone else's run, so it can name only a workspace that has lost its process.
  const owner =
    host.isLocal && /^patchproof-\w+$/.test(posix.basename(dir))
      ? await host.readFile(`${dir}/owner`)
      : undefined;
  if (
    commit !== origin.commit ||
    !ownerIsDead(owner?.toString() ?? "") ||
    !(await host.exists(`${dir}/repo`))
  )
    return undefined;
  // `gc` may be removing it, and begins with `home`. Half a checkout would make a wrong patch.
  const script = 'test -d "$1/home" && rm -rf "$2" && mv "$1/repo" "$2" && test -d "$1/home" && echo moved';
  const moved = await runTool(host, ["/bin/sh", "-c", script, "sh", dir, root], { accept: [0, 1] });
  return moved.length > 0 ? { ...origin, excluded, brought } : undefined;
}
