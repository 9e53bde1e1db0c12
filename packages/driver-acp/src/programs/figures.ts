import type { Session } from "@patchproof/driver/kit";
import type { z } from "zod";

/** One call to the model. `input` includes `cached`. */
export interface Call {
  readonly input: number;
  readonly cached: number;
  readonly output: number;
}

export function reportCalls(session: Session, calls: readonly Call[]): void {
  if (calls.length === 0) return;
  const total = (key: keyof Call): number => calls.reduce((sum, call) => sum + call[key], 0);
  session.report({
    turns: calls.length,
    tokens: { input: total("input"), cached: total("cached"), output: total("output") },
  });
}

/** Undefined for text that is not JSON of this shape. */
export function parseJson<T>(schema: z.ZodType<T>, text: string): T | undefined {
  try {
    return schema.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}

/** A limit that cannot be kept is refused, not ignored. */
export const NEEDS_PRICES = [
  ({ maxCost, prices }: { maxCost?: number; prices?: object }) =>
    maxCost === undefined || prices !== undefined,
  {
    path: ["maxCost"] as string[],
    error:
      "cannot be kept, since this program reports no cost\nAdd `prices: { input, cached, output }`, in dollars for a million tokens.",
  },
] as const;
