/** How far a proven patch goes in `live`, from the least to the most. */
export const AUTONOMY_LEVELS = ["observe", "suggest", "propose", "auto_with_approval", "auto"] as const;
export type Autonomy = (typeof AUTONOMY_LEVELS)[number];

/** The lowest of the levels that are set. With none set, or a malformed one among them, it is `observe`. */
export function resolveAutonomy(...levels: readonly unknown[]): Autonomy {
  const ranks = levels
    .filter((level) => level !== undefined)
    .map((level) => AUTONOMY_LEVELS.findIndex((known) => known === level));
  return AUTONOMY_LEVELS[Math.min(...ranks)] ?? "observe";
}
