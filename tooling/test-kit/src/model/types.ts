export type Step =
  | { readonly shell: string }
  | { readonly write: string; readonly content: string }
  | { readonly say: string }
  /** `error` is merged into the provider's usual error object. */
  | { readonly fail: number; readonly times?: number; readonly error?: Json }
  | { readonly hang: true };

export type Action = { shell: string } | { write: string; content: string } | { say: string };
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
  reply(action: Action, request: { id: string; tools: readonly string[]; model: string }): Json[];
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
