import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { readStored, writeStored } from "@patchproof/errors/internal";
import { z } from "zod";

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

/** A proven patch that waits for a person. */
export type Held = z.infer<typeof heldSchema>;

export async function hold(dir: string, held: Held): Promise<void> {
  await mkdir(dir, { recursive: true, mode: 0o700 });
  await writeStored(join(dir, `${held.id}.json`), FORMAT, held);
}

/** The oldest first. */
export async function listHeld(dir: string): Promise<Held[]> {
  const files = (await readdir(dir).catch(() => [])).filter((name) => name.endsWith(".json"));
  const all = await Promise.all(files.map((name) => readStored(join(dir, name), FORMAT)));
  return all.filter((held) => held !== undefined).sort((a, b) => a.heldAt.localeCompare(b.heldAt));
}

export function dropHeld(dir: string, { id }: Held): Promise<void> {
  return rm(join(dir, `${id.replace(/\W/g, "")}.json`), { force: true });
}
