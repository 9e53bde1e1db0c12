/** A test that a patch has to turn green. */
export interface WantedTest {
  readonly id: string;
  /** Where its runner says that it is defined. */
  readonly file?: string;
  /** How it failed before. */
  readonly message?: string;
}

export interface TestFile {
  readonly path: string;
  readonly source: string;
  /** The file before the work began. What is new since then is probed first. */
  readonly before?: string;
}

/** Plain data: all the probes of one task. Keys tell the copies apart. */
export interface ProbePlan {
  readonly tests: readonly RewrittenTest[];
  readonly twins: readonly Twin[];
  readonly subjects: readonly Subject[];
}

export interface RewrittenTest {
  readonly file: string;
  /** With which the names of all its copies begin. Absent when it is worked out as the test runs. */
  readonly name?: string;
  readonly recorder: string;
  /** Its text, by which it is found in a file that a patch has changed, and how many tests with that text precede it. */
  readonly original: string;
  readonly occurrence: number;
  readonly separator: string;
  /** They go before it, so that the first one finds the state that it would have found. */
  readonly copies: readonly Copy[];
  /** Takes its place, under its own name. */
  readonly standIn?: Copy;
}

export interface Copy {
  readonly key: string;
  readonly text: string;
}

/** A test that was changed so that it has to fail. */
export interface Twin {
  readonly key: string;
  /** The key of the record that shows the change to have been reached. */
  readonly reached: string;
  readonly file: string;
  /** What was changed, in words. */
  readonly change: string;
  /** A copy is known by the end of its name, and a stand-in by the ids of the test that it replaces. */
  readonly reportedAs: { readonly label: string } | { readonly ids: readonly string[] };
  /** The same copy without the change, which runs whenever the twin does. If it fails, as a row taken from its table may, the twin is void. */
  readonly control?: { readonly key: string; readonly label: string };
}

/** One test, or one row of its table, with the copies that record what its assertions see. */
export interface Subject {
  readonly file: string;
  readonly name?: string;
  /** By key, the end of the name of each copy whose ending is compared. That takes a reference. */
  readonly labels?: Readonly<Record<string, string>>;
  /** The expression that each assertion looks at. */
  readonly assertions: readonly { readonly text: string; readonly hasEdge: boolean }[];
  /** Two unchanged copies. What they disagree on depends on time, chance or state. */
  readonly controls: readonly [string, string];
  /** A third, after all the others, by when code that counts its calls has had many. A neighbour may end the run before it. */
  readonly lastControl?: string;
  /** An unchanged copy that runs with the signs of a test run hidden. */
  readonly masked?: string;
  readonly neighbours: readonly { readonly key: string; readonly changes: readonly Change[] }[];
}

export interface Change {
  readonly from: string;
  readonly to: string;
  /** Set where the literal stands in that assertion alone. Otherwise it may reach all of them. */
  readonly assertion?: number;
  /** Set where the input has another shape or size. It is only held against what the reference gives. */
  readonly isFar?: true;
}
