import { existsSync } from "node:fs";
import { writeWhole } from "@patchproof/errors/internal";
import { Document, isSeq, parseDocument, YAMLSeq } from "yaml";
import { z } from "zod";
import { SourceFile } from "./document.js";
import type { taskSchema } from "./tasks.js";
import { readText } from "./text-file.js";

/** A task as it stands in a suite file. */
export type WrittenTask = z.input<typeof taskSchema>;

const listedSchema = z.looseObject({
  tasks: z.array(z.looseObject({ id: z.string().optional(), solution: z.string().optional() })).nullish(),
});

/** Adds the tasks whose id and solution a suite lacks. All that it holds stays, comments too. Creates the file if need be. */
export async function appendTasks(file: string, tasks: readonly WrittenTask[]): Promise<void> {
  const text = existsSync(file) ? await readText(file) : "";
  const source = new SourceFile(file, text);
  const listed = source.parse(listedSchema, source.value ?? {}).tasks ?? [];
  const fresh = tasks.filter(
    (task) =>
      !listed.some(
        ({ id, solution }) =>
          id === task.id ||
          (solution !== undefined && solution.length >= 7 && task.solution?.startsWith(solution)),
      ),
  );
  if (fresh.length === 0) return;

  const document: Document = text.trim() === "" ? new Document({}) : parseDocument(text, { merge: true });
  const present = document.get("tasks");
  const list = isSeq(present) ? present : new YAMLSeq();
  document.set("tasks", list);
  list.flow = false;
  for (const task of fresh)
    list.add(Object.assign(document.createNode(task), { spaceBefore: list.items.length > 0 }));
  await writeWhole(
    file,
    file.endsWith(".json")
      ? `${JSON.stringify(document.toJS(), null, 2)}\n`
      : document.toString({ lineWidth: 0 }),
  );
}
