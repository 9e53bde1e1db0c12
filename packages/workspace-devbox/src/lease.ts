import { randomUUID } from "node:crypto";
import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import {
  causeOf,
  type CommandResult,
  explainResult,
  runCommand,
  succeeded,
} from "@patchproof/command-runner";
import { describeError, PatchproofError } from "@patchproof/errors";
import { ownerIsDead, ownerMark, readStored, writeStored } from "@patchproof/storage";
import type { Cleanup, Leftover } from "@patchproof/workspace";
import { z } from "zod";
import type { DevboxOptions } from "./options.js";

const leaseSchema = z.object({
  owner: z.string(),
  destination: z.string(),
  release: z.string().optional(),
  cwd: z.string().optional(),
});
const FORMAT = { schema: leaseSchema, version: 1 };

type Lease = z.infer<typeof leaseSchema>;

function runOwn(shell: string, cwd: string | undefined, destination?: string): Promise<CommandResult> {
  return runCommand(
    { shell },
    { cwd, env: { ...process.env, PATCHPROOF_DEVBOX: destination }, timeoutMs: 30 * 60_000 },
  );
}

/** Runs the user's command for a new box. It is not cancelled halfway, since nobody could release what it had made. */
export async function provision({
  provision: command = "",
  release,
  cwd,
  leaseDir,
}: DevboxOptions): Promise<{ destination: string; release: () => Promise<Cleanup> }> {
  if (leaseDir !== undefined) await mkdir(leaseDir, { recursive: true, mode: 0o700 });
  const result = await runOwn(command, cwd);
  const destination = result.stdout.text.trim().split("\n").at(-1)?.trim() ?? "";
  if (!succeeded(result) || destination === "") {
    throw new PatchproofError("PROVISION_FAILED", `The provision command ${explainResult(result, 4)}`, {
      hint: "It has to succeed, and print an SSH destination as its last line.",
      cause: causeOf(result),
    });
  }
  const lease = { owner: ownerMark(), destination, release, cwd };
  const file = leaseDir && join(leaseDir, `${randomUUID()}.json`);
  // A box that cannot be noted is still released at the end.
  if (file) await writeStored(file, FORMAT, lease).catch(() => undefined);
  return { destination, release: () => end(lease, file) };
}

async function end({ destination, release, cwd }: Lease, file: string | undefined): Promise<Cleanup> {
  const result = release === undefined ? undefined : await runOwn(release, cwd, destination);
  if (result && !succeeded(result))
    return {
      removed: false,
      reason: `${destination} was not released: the command ${explainResult(result, 2).replaceAll("\n", ": ")}`,
    };
  if (file) await rm(file, { force: true });
  return { removed: true };
}

/** Releases the boxes of processes that have died. */
export async function releaseOrphans(leaseDir: string): Promise<Leftover[]> {
  const leftovers: Leftover[] = [];
  for (const name of (await readdir(leaseDir).catch(() => [])).filter((each) => each.endsWith(".json"))) {
    // The other boxes still cost money.
    const lease = await readStored(join(leaseDir, name), FORMAT).catch((error: unknown) => {
      leftovers.push({ what: "a devbox", removed: false, reason: describeError(error) });
    });
    if (lease && ownerIsDead(lease.owner))
      leftovers.push({
        what: `the devbox ${lease.destination}`,
        ...(await end(lease, join(leaseDir, name))),
      });
  }
  return leftovers;
}
