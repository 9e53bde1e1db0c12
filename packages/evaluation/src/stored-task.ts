import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { withoutCredential } from "@patchproof/command-runner";
import type { PreparedTask } from "@patchproof/grader";
import { taskFolder } from "@patchproof/report";
import { readStored, writeStored } from "@patchproof/storage";
import type { Task } from "@patchproof/suite";
import { z } from "zod";

const texts = z.array(z.string());
const storedSchema = z.object({
  id: z.string(),
  repo: z.string(),
  source: z.string(),
  base: z.string(),
  solution: z.string().optional(),
  prompt: z.string(),
  generic: z.boolean().optional(),
  /** As the suite has them. */
  settings: z
    .object({
      commands: z
        .object({
          install: z.string(),
          setup: z.string(),
          build: z.string(),
          test: z.string(),
          report: texts,
          checks: z.record(z.string(), z.string()),
        })
        .partial(),
      criteria: texts,
      testPaths: texts,
      flags: texts,
      tags: texts,
      promptBy: z.string(),
      tests: z.custom<NonNullable<Task["tests"]>>(),
      network: z.boolean(),
      installEnv: texts,
      installFiles: texts,
      stack: z.custom<NonNullable<Task["stack"]>>((value) => typeof value === "string"),
      dir: z.string(),
      tools: z.custom<NonNullable<Task["tools"]>>(),
      services: z.custom<NonNullable<Task["services"]>>(),
      env: z.record(z.string(), z.string()),
      files: z.custom<NonNullable<Task["files"]>>(),
      limits: z.custom<NonNullable<Task["limits"]>>(),
      image: z.string(),
      prebuilt: z.custom<NonNullable<Task["prebuilt"]>>(),
    })
    .partial(),
  listed: z.object({ failToPass: texts, passToPass: texts }).optional(),
  stack: z.looseObject({ name: z.string(), tests: z.array(z.looseObject({ runner: z.string() })) }),
  baseline: z.looseObject({ failToPass: texts, notRunToPass: texts, passToPass: texts }),
});
const FORMAT = { schema: storedSchema, version: 1 };

export type StoredTask = z.infer<typeof storedSchema> & {
  readonly reference: Buffer;
  readonly hiddenTests: Buffer;
};

/** Keeps all that is needed to grade the task again, or to export it, without its suite. */
export async function storeTask(
  runDir: string,
  task: Task,
  { base, solution, stack, baseline, needs, provided, repository }: PreparedTask,
): Promise<void> {
  const dir = join(runDir, taskFolder(task.id));
  const { id, repo, prompt, generic, imported } = task;
  const record = {
    id,
    repo: repo.name,
    source: withoutCredential(repo.source),
    base,
    solution: solution?.commit,
    prompt,
    generic,
    settings: storedSchema.shape.settings.parse(task),
    listed: imported && { failToPass: imported.failToPass, passToPass: imported.passToPass },
    stack,
    needs,
    provided,
    image: repository.image,
    baseline,
  };
  await mkdir(dir, { recursive: true });
  if (solution) await writeFile(join(dir, "reference.diff"), solution.reference.bytes);
  if (solution) await writeFile(join(dir, "tests.diff"), solution.hiddenTests.bytes);
  await writeStored(join(dir, "task.json"), FORMAT, record);
}

/** Undefined for a task that was never prepared. */
export async function readStoredTask(runDir: string, taskId: string): Promise<StoredTask | undefined> {
  const dir = join(runDir, taskFolder(taskId));
  const stored = await readStored(join(dir, "task.json"), FORMAT);
  const patch = async (name: string): Promise<Buffer> =>
    stored?.solution === undefined ? Buffer.alloc(0) : readFile(join(dir, name));
  return (
    stored && { ...stored, reference: await patch("reference.diff"), hiddenTests: await patch("tests.diff") }
  );
}
