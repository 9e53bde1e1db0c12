import { z } from "zod";

/** A tool call as a person would want to read it. */
export type Action =
  | { readonly as: "command"; readonly text: string }
  /** `before` is absent where the whole file is written. */
  | { readonly as: "edit"; readonly path: string; readonly before?: string; readonly after: string }
  | { readonly as: "patch"; readonly text: string }
  | { readonly as: "tool"; readonly tool: string; readonly text: string };

const fieldsSchema = z.record(z.string(), z.unknown());
const changesSchema = z.array(z.object({ path: z.string(), kind: z.string() }));

/** Programs name their tools differently, so a call is known by the fields that it has. */
export function actionOf(tool: string, input: unknown): Action {
  const fields = fieldsSchema.safeParse(input).data ?? {};
  const text = (...names: string[]): string | undefined =>
    names.map((name) => fields[name]).find((value) => typeof value === "string");
  const path = text("file_path", "filePath", "path", "fileName");
  const after = text("new_string", "newString", "new_str", "newText", "content", "file_text");
  if (path !== undefined && after !== undefined)
    return { as: "edit", path, before: text("old_string", "oldString", "old_str", "oldText"), after };
  const command = text("command", "cmd") ?? (tool === "execute" ? text("title") : undefined);
  if (command !== undefined && path === undefined) return { as: "command", text: withoutShell(command) };
  const patch = typeof input === "string" ? input : text("diff", "patch", "patchText", "input");
  if (patch !== undefined && /^(\*\*\* Begin Patch|diff --git|@@ )/m.test(patch))
    return { as: "patch", text: patch };
  const changes = changesSchema.safeParse(fields.changes).data;
  const lines =
    changes?.map((change) => `${change.kind} ${change.path}`) ??
    Object.entries(fields).flatMap(([name, value]) =>
      value === null ? [] : [`${name}: ${typeof value === "string" ? value : JSON.stringify(value)}`],
    );
  return { as: "tool", tool, text: typeof input === "string" ? input : lines.join("\n") };
}

/** Codex reports the shell that it starts, and not what its model wrote. Only quoting that can be undone for certain is. */
function withoutShell(command: string): string {
  const [, single, double, bare] =
    /^\S*\b(?:ba|z)?sh -l?c (?:'([^']*)'|"((?:[^"\\]|\\[^])*)"|([\w./-]+))$/.exec(command) ?? [];
  return single ?? double?.replace(/\\(["\\$`])/g, "$1") ?? bare ?? command;
}
