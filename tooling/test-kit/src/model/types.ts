export type Step =
  | Action
  /** `error` is merged into the provider's usual error object. */
  | { readonly fail: number; readonly times?: number; readonly error?: Json }
  | { readonly hang: true };

export type Action =
  | { readonly shell: string }
  | { readonly write: string; readonly content: string }
  /** Calls the tool that has this name, or else the one whose name ends in it. */
  | { readonly call: string; readonly input: Json }
  | { readonly say: string };
export type Json = Record<string, unknown>;

/** What every answer reports. The input includes the cached tokens. */
export const USAGE = { input: 100, cached: 60, output: 10 };

/** One provider's way to ask and answer. */
export interface Api {
  readonly path: RegExp;
  tools(objects: readonly Json[]): string[];
  readonly isToolResult: (object: Json) => boolean;
  error(status: number): Json & { error: Json };
  /** The events of the answer's stream. */
  reply(
    action: Action,
    request: { id: string; tools: readonly string[]; model: string; text: string },
  ): Json[];
}

/** The call that does an action, with the tools that a program offers. */
export function callFor(action: Exclude<Action, { say: string }>, tools: readonly string[]): [string, Json] {
  if ("call" in action)
    return [tools.find((name) => name.endsWith(action.call)) ?? action.call, action.input];
  const ways: Record<string, Json> =
    "shell" in action
      ? {
          Bash: { command: action.shell },
          run_shell_command: { command: action.shell },
          bash: { command: action.shell, description: "A command." },
        }
      : {
          Write: { file_path: action.write, content: action.content },
          write_file: { file_path: action.write, content: action.content },
          write: { filePath: action.write, content: action.content },
          create: { path: action.write, file_text: action.content },
        };
  return Object.entries(ways).find(([name]) => tools.includes(name)) ?? ["none", {}];
}

/** Every object in a JSON value, the outermost first. */
export function objectsIn(value: unknown): Json[] {
  if (typeof value !== "object" || value === null) return [];
  return [...(Array.isArray(value) ? [] : [value as Json]), ...Object.values(value).flatMap(objectsIn)];
}

/** The names in every list of tools that stands under `key`. */
export function namesUnder(key: string, objects: readonly Json[]): string[] {
  return objects.flatMap((object) =>
    Array.isArray(object[key]) ? (object[key] as Json[]).map(({ name }) => String(name)) : [],
  );
}
