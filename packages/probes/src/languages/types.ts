import type { Edit } from "../syntax/edits.js";
import type { Node, Span } from "../syntax/nodes.js";

/** How tests are read and rewritten in one language. */
export interface Language {
  testsIn(root: Node): TestCase[];
  /** The kinds of node that `assertionAt` is asked about. */
  readonly assertionTypes: readonly string[];
  assertionAt(node: Node): Assertion | undefined;
  /** A call of a function from elsewhere whose name says that it asserts. All that it shows is how it fails. */
  unknownAssertionAt?(node: Node): Assertion | undefined;
  /** Puts each function of the file that holds whole tests in the place where it is called, so that they can be read there. */
  inlined?(root: Node): Edit[];
  /** Whether an assertion inside this node might fail without failing its test. */
  maySwallow(node: Node): boolean;
  /** False for a literal that is a key, a message or a module's name. */
  isInput(literal: Node): boolean;
  /** Whether a literal is an input that is written on a type. It is mostly keywords, so it is varied only beside a reference. */
  isAnnotation?(literal: Node): boolean;
  /** What the test loops over, or takes its parameters from. */
  iterated(unit: Node): Node[];
  /** What these words look like at the end of a test's name. */
  label(words: readonly string[]): string;
  rename(title: Node, label: string): Edit;
  /** Has a body record that it began. The first edit opens, and the others close or lie inside. */
  begin(body: Node, start: Start): Edit[];
  readonly canMask: boolean;
  /** Whether any number may stand where a whole one does, as far as a compiler is concerned. */
  readonly mixesNumbers?: boolean;
  /** Goes between two tests, before the indent. */
  readonly separator: string;
  /** Adds the function that appends records to the channel. */
  recorder(root: Node, name: string, place: RecorderPlace): Edit[];
}

export interface RecorderPlace {
  /** The file to which the probes append their records, on the machine that runs them. */
  readonly channel: string;
  /** Whether they run in a sandbox. Outside one, code is never told that it is in another environment than `test`. */
  readonly confined: boolean;
}

export interface TestCase {
  /** What is copied: the test, with its decorators and the loops that declare it. */
  readonly unit: Span;
  /** The node to search. */
  readonly node: Node;
  readonly titles: readonly Node[];
  readonly bodies: readonly Node[];
  /** The arguments of the function that declares it. */
  readonly given?: readonly Node[];
  /** Absent when it is worked out as the test runs. */
  readonly name?: string;
  /** Whether a runner might report it under this id. */
  fits(id: string): boolean;
}

/** Where something is recorded: the recorder's name in the file, and the record's key. */
interface Mark {
  readonly recorder: string;
  readonly key: string;
}

export interface Start extends Mark {
  readonly source: string;
  /** `masked` hides the signs of a test run, and `failing` fails the test at once. */
  readonly manner: "plain" | "masked" | "failing";
}

export interface Assertion {
  readonly node: Span;
  /** The expression under test. It lies inside `node`, and may be empty. */
  readonly actual: Span;
  /** What goes around `actual`, in place of the rest, to record its value and assert nothing. */
  recording(mark: Mark): readonly [string, string];
  /** What goes around `node` to record that it was reached. */
  reaching(mark: Mark): readonly [string, string];
  /** `certain` is whether it has to fail wherever the assertion itself holds. */
  readonly twin?: { readonly edit: Edit; readonly certain: boolean };
}
