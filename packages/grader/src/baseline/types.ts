import type { TestRun } from "@patchproof/test-results";
import type { Failure } from "@patchproof/verdict";

/** What a patch is held to. Tests are given by id. */
export interface Baseline {
  /** Seen to fail at the base, and to pass with the reference. */
  readonly failToPass: readonly string[];
  /** Pass with the reference; at the base they were skipped, or a crash or a failed import hid them. */
  readonly notRunToPass: readonly string[];
  readonly passToPass: readonly string[];
  /** Fail even with the reference, or at the base where there is none. They do not count. */
  readonly setAside: readonly string[];
  /** Did not give the same result twice. They do not count either. */
  readonly flaky: readonly string[];
  /** Errors outside any test that are there without the patch too. */
  readonly knownErrors: readonly string[];
  /**
   * `broken`: it fails with the reference too, so it is run but not held against a patch.
   * `unproven`: it fails at the base and there is no reference, so a patch must mend it, but is not blamed.
   */
  readonly build: "required" | "broken" | "unproven";
  readonly evidence: "per_test" | "no_regression" | "exit_code";
  /** Set when its one test is the reward of a Harbor task's own verifier. */
  readonly byVerifier?: true;
  /** Where a fifth or more of the tests or of their files are set aside: how many, in words. */
  readonly manySetAside?: string;
  /** Set where hidden tests do not load at the base, and no reference has shown which they are. */
  readonly unseen?: {
    /** Every other test is one of them, and has to pass. */
    readonly known: readonly string[];
  };
  /** Set where a patch is graded as it is written, its changes to tests included. */
  readonly asWritten?: {
    /** Every other test comes with the patch, and has to pass. */
    readonly known: readonly string[];
    /** Unless it is empty, one of these tests or errors has to be mended. */
    readonly mendOneOf: readonly string[];
  };
}

export interface Measured {
  readonly buildProblem?: string;
  readonly run: TestRun;
  readonly flaky: readonly string[];
  /** The files that the build and the tests write. */
  readonly output?: readonly string[];
  /** A line of the tests' output that tells of a missing server. */
  readonly clue?: string;
  /** Set where a service or a set-up that a key names has failed. */
  readonly unmet?: Failure;
}

/** The id under which the build is listed among tests and errors. */
export const THE_BUILD = "the build";
