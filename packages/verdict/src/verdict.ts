import { z } from "zod";
import { type Blame, BLAMES, type Category } from "./taxonomy.js";

/** A verdict as it is stored. */
export const verdictSchema = z.discriminatedUnion("passed", [
  z.object({ passed: z.literal(true), category: z.null(), blame: z.null(), reason: z.string() }),
  z.object({
    passed: z.literal(false),
    category: z.string(),
    blame: z.enum(BLAMES),
    reason: z.string(),
    hint: z.string().optional(),
  }),
]);

/** A union that `passed` discriminates. */
export type Verdict = z.infer<typeof verdictSchema>;

/** The verdict that is no pass. The steps on the way to a verdict return one in place of their value. */
export interface Failure {
  readonly passed: false;
  readonly category: Category;
  readonly blame: Blame;
  /** Its first line stands alone; further lines give details. */
  readonly reason: string;
  readonly hint?: string;
  /** Tells failures of one category apart, where a caller has to. It is not stored with a result. */
  readonly code?: string;
}

export function pass(reason: string): Extract<Verdict, { passed: true }> {
  return { passed: true, category: null, blame: null, reason };
}

export function fail(category: Category, blame: Blame, reason: string, hint?: string): Failure {
  return { passed: false, category, blame, reason, ...(hint !== undefined && { hint }) };
}

/** Whether a step returned a failure in place of its value. */
export function isFailure(outcome: unknown): outcome is Failure {
  return typeof outcome === "object" && outcome !== null && "passed" in outcome && outcome.passed === false;
}
