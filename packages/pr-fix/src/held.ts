import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { readStored, writeStored } from "@patchproof/storage";
import { z } from "zod";
import type { Action, Subject } from "./types.js";

const heldSchema = z.object({
  id: z.string(),
  heldAt: z.iso.datetime(),
  subject: z.union([
    z.object({ pullRequest: z.string() }),
    z.object({ repo: z.string(), branch: z.string(), target: z.string().optional() }),
  ]),
  executor: z.string(),
  action: z.enum(["comment", "propose", "push"]),
  /** Why it waits. */
  reason: z.string(),
  head: z.string(),
  key: z.string(),
  summary: z.string(),
  /** In Base64. */
  patch: z.string(),
});
const FORMAT = { schema: heldSchema, version: 1 };

export type HeldRecord = z.infer<typeof heldSchema>;

/** A proven patch that waits for a person. */
export interface HeldPatch {
  readonly id: string;
  /** ISO 8601. */
  readonly heldAt: string;
  readonly subject: Subject;
  /** The commit that it was proven on. */
  readonly head: string;
  readonly action: Action;
  /** Why it waits. */
  readonly reason: string;
  readonly patch: Buffer;
}

/** @deprecated Use `HeldPatch`. */
export type Held = HeldPatch;

const fileOf = (dir: string, id: string): string => join(dir, `${id.replace(/\W/g, "_")}.json`);

export async function hold(dir: string, held: HeldRecord): Promise<void> {
  await mkdir(dir, { recursive: true, mode: 0o700 });
  await writeStored(fileOf(dir, held.id), FORMAT, held);
}

export function readHeld(dir: string, id: string): Promise<HeldRecord | undefined> {
  return readStored(fileOf(dir, id), FORMAT);
}

/** The oldest first. `only` is an id. */
export async function listHeld(dir: string, only?: string): Promise<HeldPatch[]> {
  const stored = (await readdir(dir).catch(() => [])).flatMap((name) => /^(.*)\.json$/.exec(name)?.[1] ?? []);
  const records = await Promise.all((only === undefined ? stored : [only]).map((id) => readHeld(dir, id)));
  return records
    .filter((record) => record !== undefined)
    .map(({ id, heldAt, subject, head, action, reason, patch }) => ({
      id,
      heldAt,
      subject,
      head,
      action,
      reason,
      patch: Buffer.from(patch, "base64"),
    }))
    .sort((a, b) => a.heldAt.localeCompare(b.heldAt));
}

export function dropHeld(dir: string, id: string): Promise<void> {
  return rm(fileOf(dir, id), { force: true });
}
