import type { Assertion, Start } from "../languages/types.js";
import { contentOf, literalsIn } from "../literals.js";
import type { Random } from "../random.js";
import { type Edit, render, surround } from "../syntax/edits.js";
import {
  ancestors,
  descendants,
  excerpt,
  indentOf,
  isWithin,
  type Node,
  type Span,
} from "../syntax/nodes.js";
import type { Candidate, ReadFile } from "./choose.js";
import { switchesIn, withoutEachAssignment } from "./far-statements.js";
import { doubtfulInputsOf, hasEdge, inputsOf, isOnNewLine, leavesFolder, newFirst } from "./inputs.js";
import { farVariations, nearVariations, ofIndexes, type Variation, variationsOf } from "./neighbours.js";
import type { Copy, RewrittenTest, Subject, Twin } from "./types.js";

const MOST_ASSERTIONS = 200;

export interface Terms {
  readonly recorder: string;
  readonly random: Random;
  readonly nextKey: () => string;
  readonly nextName: () => string[];
  readonly mostTwins: number;
  readonly mostNeighbours: number;
  /** Without one to try them on, a twin has to fail by its very form, and no neighbour is far. */
  readonly hasReference: boolean;
  readonly confined: boolean;
}

interface Found extends Assertion {
  readonly at: Node;
}

/** Writes the probes of one test, or of one row of its table. */
export function rewrite(
  candidate: Candidate,
  file: ReadFile,
  terms: Terms,
): { test: RewrittenTest; twins: Twin[]; subject: Subject } {
  const { test, row, wanted } = candidate;
  const { language, source, path } = file;
  const { recorder } = terms;
  const textOf = (span: Span): string => source.slice(span.startIndex, span.endIndex);
  const assertions = assertionsOf(candidate, file, terms);
  const copies: Copy[] = [];

  const write = (key: string, manner: Start["manner"], edits: readonly Edit[]): Copy => {
    const starts = test.bodies.map((body) => language.begin(body, { recorder, key, manner, source }));
    const all = [
      ...starts.flatMap((each) => each.slice(0, 1)),
      ...edits,
      ...starts.flatMap((each) => each.slice(1)),
    ];
    return { key, text: render(source, test.unit, all) };
  };
  const addCopy = (
    manner: Start["manner"],
    editsFor: (key: string) => Edit[],
    varied: readonly Edit[] = [],
  ): { key: string; label: string } => {
    const [key, label] = [terms.nextKey(), language.label(terms.nextName())];
    const renames = test.titles.map((title) => language.rename(title, label));
    const outsideRow = varied.filter((edit) => !row || !isWithin(edit, row.table));
    copies.push(
      write(key, manner, [...renames, ...editsFor(key), ...(row?.alone(varied) ?? []), ...outsideRow]),
    );
    return { key, label };
  };
  const recording = (key: string): Edit[] =>
    assertions.flatMap((each, i) =>
      surround(each.node, each.actual, each.recording({ recorder, key: `${key}.${i}` })),
    );
  const twinning = ({ node, twin, ...rest }: Found, key: string): Edit[] => {
    const [open, close] = surround(node, node, rest.reaching({ recorder, key: `${key}.reached` }));
    return open && close && twin ? [open, twin.edit, close] : [];
  };
  const describe = (each?: Found): string =>
    each?.twin
      ? `\`${excerpt(textOf(each.at))}\` changed to \`${excerpt(render(source, each.at, [each.twin.edit]))}\``
      : `a failure put at the start of ${excerpt(test.name ?? wanted[0]?.id ?? "")}`;

  const labels: Record<string, string> = {};
  const addRecording = (manner: Start["manner"], varied?: readonly Edit[]): string => {
    const { key, label } = addCopy(manner, recording, varied);
    labels[key] = label;
    return key;
  };

  const controls = [addRecording("plain"), addRecording("plain")] as const;
  const masked = language.canMask ? addRecording("masked") : undefined;
  const [likeliest, ...others] = twinnable(candidate, assertions, file, terms);
  // In its own place, a test with a table fails on any row, so the wanted row needs a copy as well.
  const copied = [...(row && likeliest ? [likeliest] : []), ...others].slice(0, terms.mostTwins);
  const control = !terms.hasReference && copied.length > 0 ? addCopy("plain", () => []) : undefined;
  const twins = copied.map((each): Twin => {
    const { key, label } = addCopy("plain", (own) => twinning(each, own));
    const change = describe(each);
    return { key, reached: `${key}.reached`, file: path, change, reportedAs: { label }, control };
  });
  const key = terms.nextKey();
  const standIn = likeliest ? write(key, "plain", twinning(likeliest, key)) : write(key, "failing", []);
  twins.push({
    key,
    reached: likeliest ? `${key}.reached` : key,
    file: path,
    change: describe(likeliest),
    reportedAs: { ids: wanted.map(({ id }) => id) },
  });
  const inputs =
    assertions.length > 0 || terms.hasReference
      ? newFirst(inputsOf(candidate, assertions, language), file)
      : [];
  const variations = [
    ...variationsOf(inputs, assertions, nearVariations(terms.random)).slice(0, terms.mostNeighbours),
    ...(terms.hasReference ? farOnes(candidate, inputs, assertions, file, terms) : []),
  ];
  const neighbours = (leavesFolder(candidate) ? [] : variations).map(({ changes, edits }) => ({
    key: addRecording("plain", [...edits, ...ofIndexes(test.bodies, changes)]),
    changes,
  }));
  const lastControl = addRecording("plain");

  const original = file.asWritten(textOf(test.unit));
  const occurrence = source.slice(0, test.unit.startIndex).split(textOf(test.unit)).length - 1;
  const separator = language.separator + indentOf(test.unit, source);
  const described = assertions.map((each, i) => ({
    text: excerpt(textOf(each.actual) || textOf(each.at)),
    hasEdge: hasEdge(candidate, inputs, assertions, i),
  }));
  return {
    test: { file: path, name: test.name, recorder, original, occurrence, separator, copies, standIn },
    twins,
    subject: {
      file: path,
      assertions: described,
      controls,
      lastControl,
      masked,
      neighbours,
      ...(terms.hasReference && { name: test.name, labels }),
    },
  };
}

function farOnes(
  candidate: Candidate,
  inputs: readonly Node[],
  assertions: readonly Found[],
  file: ReadFile,
  { random, mostNeighbours, confined }: Terms,
): Variation[] {
  const { row, test } = candidate;
  const doubtful = doubtfulInputsOf(candidate, assertions, file.language).filter(
    ({ id }) => !inputs.some((each) => each.id === id),
  );
  const vary = farVariations(
    [...(row ? [row.node] : []), test.node],
    doubtful,
    confined && file.language.mixesNumbers === true,
    random,
  );
  const switches = (confined ? (row ? [row.node] : test.bodies) : []).flatMap((part) =>
    switchesIn(part, assertions),
  );
  const all = [...inputs, ...doubtful, ...switches];
  const fresh = new Set(all.filter((each) => isOnNewLine(each, file)).map(({ text }) => text));
  const varied = [true, false].flatMap((isFresh) =>
    variationsOf(
      all.filter(({ text }) => fresh.has(text) === isFresh),
      assertions,
      vary,
    ),
  );
  return [...(confined ? withoutEachAssignment(test, assertions) : []), ...varied].slice(
    0,
    3 * mostNeighbours,
  );
}

/** One inside another is part of that. */
function assertionsOf({ test }: Candidate, { language }: ReadFile, { hasReference }: Terms): Found[] {
  const found: Found[] = [];
  for (const at of test.bodies.flatMap((body) => descendants(body, ...language.assertionTypes))) {
    const last = found.at(-1);
    const assertion =
      last && isWithin(at, last.node)
        ? undefined
        : (language.assertionAt(at) ?? (hasReference ? language.unknownAssertionAt?.(at) : undefined));
    // Of a chain, the node that was asked about is only the first link.
    if (assertion)
      found.push({
        ...assertion,
        at: ancestors(at).findLast((node) => isWithin(node, assertion.node)) ?? at,
      });
  }
  return found.slice(0, MOST_ASSERTIONS);
}

/** Those that are likeliest to be about the work come first: new ones, and those that the failure speaks of. */
function twinnable(
  { test, wanted }: Candidate,
  assertions: readonly Found[],
  file: ReadFile,
  terms: Terms,
): Found[] {
  const isCertain = ({ at, twin }: Found): boolean =>
    twin?.certain === true &&
    !/\b(todo|skip)\s*:/.test(at.text) &&
    !ancestors(at).some(
      (node) =>
        test.bodies.some((body) => isWithin(node, body) && node.id !== body.id) &&
        file.language.maySwallow(node),
    );
  const isTold = ({ at }: Found): boolean =>
    literalsIn(at).some(
      ({ text }) =>
        contentOf(text) !== "" && wanted.some(({ message }) => message?.includes(contentOf(text))),
    );
  const rank = (each: Found): number =>
    4 * Number(isCertain(each)) + 2 * Number(file.isNew(each.at.text)) + Number(isTold(each));
  return assertions
    .filter((each) => (terms.hasReference ? each.twin : isCertain(each)))
    .map((each) => ({ each, rank: rank(each) }))
    .reverse()
    .sort((a, b) => b.rank - a.rank)
    .map(({ each }) => each);
}
