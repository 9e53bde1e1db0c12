import type { Solution } from "@patchproof/task";
import type { Found } from "./scan.js";

/** Such a commit says itself that it changes no behaviour. */
const NO_NEW_BEHAVIOUR =
  /^(chore|refactor|style|perf|tests?|build|ci|docs?|lint|format|clean ?up|bump|upgrade|rename|move)\b/i;
/** A fix that needs other dependencies takes a further install, which is one more thing that can fail. */
const LOCKFILE = /(-lock\.\w+|\.lock|\.sum)$/;
/** The time of the first few goes into installs that the rest share. */
const LEAST_TRIED = 3;

type Ranked = Pick<Found, "entry"> & {
  readonly candidate: { readonly solution: Pick<Solution, "hiddenTests" | "reference"> };
};

/** Those that add to their tests and claim a change of behaviour go first. Neighbours stay together, to share installs. */
export function likeliestFirst<T extends Ranked>(groups: readonly T[][]): T[][] {
  const doubtsOf = ([first]: readonly T[]): number => {
    const tests = first?.candidate.solution.hiddenTests.bytes.toString("latin1") ?? "";
    const addsNothing = tests !== "" && !/^\+(?!\+\+ )/m.test(tests);
    const installs = first?.candidate.solution.reference.changes.some(({ path }) => LOCKFILE.test(path));
    return [addsNothing, installs, NO_NEW_BEHAVIOUR.test(first?.entry.message ?? "")].filter(Boolean).length;
  };
  return groups
    .map((group) => ({ group, doubts: doubtsOf(group) }))
    .sort((a, b) => a.doubts - b.doubts)
    .map(({ group }) => group);
}

/** The end of a line of progress. It is empty while nothing can be said, and when little remains. */
export function timeLeft(
  state: Record<"elapsedMs" | "tried" | "untried" | "valid" | "wanted", number>,
): string {
  const { elapsedMs, tried, untried, valid, wanted } = state;
  const toTry = valid === 0 ? untried : Math.min(untried, (wanted * tried) / valid);
  const minutes = Math.round((toTry * elapsedMs) / tried / 60_000);
  return tried < LEAST_TRIED || minutes < 1 ? "" : ` (about ${minutes} min left)`;
}
