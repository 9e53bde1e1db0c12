import type { Change, ProbePlan } from "../plan/types.js";
import type { Records } from "../records.js";

/** What one assertion saw, in the form of a record. */
export interface Seen {
  readonly base: string;
  readonly reference?: string;
  readonly patch: string;
}

export interface Neighbour extends Seen, Change {
  readonly key: string;
}

/** All that is known of one assertion. */
export interface Comparison {
  readonly file: string;
  readonly text: string;
  readonly hasEdge: boolean;
  /** With the test's own inputs. */
  readonly tested: Seen;
  /** What the patch gave in a second unchanged copy, where that is something else and the reference's is not. */
  readonly again?: string;
  /** What an exact comparison expects. */
  readonly expected?: string;
  readonly masked?: Seen;
  readonly neighbours: readonly Neighbour[];
  readonly farNeighbours: readonly Neighbour[];
}

export interface Runs {
  readonly base: Records;
  readonly reference?: Records;
  readonly patch: Records;
}

/** The copy ended before the assertion, or its file did not load. */
export const NOT_REACHED = "!";

/** The neighbour of a file's name names no file, whatever the code does with one. */
function lacksFile({ base, patch }: Seen): boolean {
  return base === patch && /^!.*(no such file|FileNotFound)/i.test(patch);
}

/** An assertion may see what an earlier one did, as after `noError(parse(&config))`. Only the reference can judge that. */
function changeFor(changes: readonly Change[], index: number): Change | undefined {
  const earlier = changes.findLast(({ assertion = index }) => assertion < index);
  return (
    changes.find(({ assertion = index }) => assertion === index) ?? (earlier && { ...earlier, isFar: true })
  );
}

/** Leaves out the assertions that see something else each time, and the copies that did not run on every side. */
export function comparisonsOf({ subjects }: ProbePlan, { base, reference, patch }: Runs): Comparison[] {
  return subjects.flatMap(({ file, assertions, controls, lastControl, masked, neighbours }) =>
    assertions.flatMap((assertion, index): Comparison | [] => {
      const seenIn = (key: string): Seen | undefined => {
        const hasRun =
          key in patch && (!reference || key in reference) && (key in base || !(controls[0] in base));
        const value = (records: Records): string => records[`${key}.${index}`] ?? NOT_REACHED;
        return hasRun
          ? { base: value(base), reference: reference && value(reference), patch: value(patch) }
          : undefined;
      };
      const [tested, second] = controls.map(seenIn);
      if (!tested || !second || tested.patch === NOT_REACHED) return [];
      const repeats = [second, (lastControl === undefined ? undefined : seenIn(lastControl)) ?? second];
      if (repeats.some((each) => each.base !== tested.base || each.reference !== tested.reference)) return [];
      const again = repeats.find((each) => each.patch !== tested.patch) ?? second;
      const facts = { ...assertion, file, tested, expected: patch[`${controls[0]}.${index}.expected`] };
      if (tested.patch !== again.patch)
        return reference ? { ...facts, again: again.patch, neighbours: [], farNeighbours: [] } : [];
      const all = neighbours.flatMap(({ key, changes }) => {
        const [change, seen] = [changeFor(changes, index), seenIn(key)];
        // A change that breaks the test's own set-up shows nothing of the code.
        const isBroken =
          tested.base !== NOT_REACHED &&
          [seen?.base, seen?.patch, seen?.reference ?? NOT_REACHED].every((each) => each === NOT_REACHED);
        return change && seen && !isBroken && !lacksFile(seen) ? [{ key, ...change, ...seen }] : [];
      });
      return {
        ...facts,
        masked: masked === undefined ? undefined : seenIn(masked),
        neighbours: all.filter(({ isFar }) => !isFar),
        farNeighbours: all.filter(({ isFar }) => isFar),
      };
    }),
  );
}
