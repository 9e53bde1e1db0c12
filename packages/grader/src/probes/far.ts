import type { ProbePlan } from "@patchproof/probes";
import type { Trial } from "./cache.js";

/** How many far neighbours each patch is tried on, and how many where the trial of them all was slow. */
const [MOST_KEPT, MOST_KEPT_IF_SLOW, SLOW_MS] = [36, 6, 30_000];

type Subject = ProbePlan["subjects"][number];

export function farKeysOf({ neighbours }: Subject): string[] {
  return neighbours.filter(({ changes }) => changes.some(({ isFar }) => isFar)).map(({ key }) => key);
}

export function withoutCopies(plan: ProbePlan, keys: readonly string[] = []): ProbePlan {
  const isKept = ({ key }: { key: string }): boolean => !keys.includes(key);
  return {
    ...plan,
    tests: plan.tests.map((test) => ({ ...test, copies: test.copies.filter(isKept) })),
    subjects: plan.subjects.map((subject) => ({ ...subject, neighbours: subject.neighbours.filter(isKept) })),
  };
}

/** The far neighbours that tell least. One tells more where the reference changes its answer, and the rarer that answer is. */
export function leastTelling({ subjects }: ProbePlan, { base, reference = {}, durationMs }: Trial): string[] {
  const scored = subjects.flatMap((subject) => {
    const keys = farKeysOf(subject);
    const scoreOf = (key: string, at: number | "end"): number => {
      const answer = reference[`${key}.${at}`];
      const alike = keys.filter((other) => reference[`${other}.${at}`] === answer).length;
      return answer === undefined ? 0 : (answer === base[`${key}.${at}`] ? 1 : 4) / alike;
    };
    return keys.map((key) => ({
      key,
      score: Math.max(scoreOf(key, "end"), ...subject.assertions.map((_, at) => scoreOf(key, at))),
    }));
  });
  return scored
    .sort((a, b) => b.score - a.score)
    .slice(durationMs < SLOW_MS ? MOST_KEPT : MOST_KEPT_IF_SLOW)
    .map(({ key }) => key);
}
