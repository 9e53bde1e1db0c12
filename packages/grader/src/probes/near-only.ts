import type { ProbePlan } from "@patchproof/probes";

/** A far neighbour is likelier than any other copy not to compile, or never to end. Undefined where there is none. */
export function withoutFarNeighbours(plan: ProbePlan): ProbePlan | undefined {
  const far = new Set(
    plan.subjects.flatMap(({ neighbours }) =>
      neighbours.filter(({ changes }) => changes.some(({ isFar }) => isFar)).map(({ key }) => key),
    ),
  );
  const isKept = ({ key }: { key: string }): boolean => !far.has(key);
  if (far.size === 0) return undefined;
  return {
    ...plan,
    tests: plan.tests.map((test) => ({ ...test, copies: test.copies.filter(isKept) })),
    subjects: plan.subjects.map((subject) => ({ ...subject, neighbours: subject.neighbours.filter(isKept) })),
  };
}
