import type { Command } from "@patchproof/command-runner";
import type { TestStep } from "@patchproof/test-results";

/** A repository at one commit. */
export interface Files {
  readonly paths: readonly string[];
  read(path: string): Promise<string | undefined>;
}

/** Shell commands that replace what would be detected. An empty one means that there is no such step. */
export interface CommandOverrides {
  readonly install?: string;
  readonly build?: string;
  readonly test?: string;
}

/** Plain data: how one commit is installed, built and tested. */
export interface Stack {
  /** `node`, or `custom` when all that is known are the given commands. */
  readonly name: string;
  readonly packageManager?: string;
  /** What each conclusion rests on, for a person to check. */
  readonly evidence: readonly string[];
  /** What a developer of the repository would type. */
  readonly usage: CommandOverrides;
  /** Programs to put into the workspace before the install. `$PATCHPROOF_TOOLS` is their prefix. */
  readonly setup: readonly Command[];
  readonly install: readonly Command[];
  /** Brings an installed workspace up to date with changed manifests. */
  readonly reinstall: readonly Command[];
  /** What to try when the install fails. */
  readonly remedies: readonly Remedy[];
  /** Where dependencies go. Never part of a patch, even in a repository that does not ignore them. */
  readonly dependencyFolders: readonly string[];
  /** Files that say, after an install, which versions it chose. The first that exists counts. */
  readonly resolvedFiles: readonly string[];
  readonly build: readonly Command[];
  /** True when the build was asked for by name, and so has to work. */
  readonly buildIsGiven: boolean;
  readonly tests: readonly TestStep[];
  /** Globs for the tests and their configuration. One that starts with `!` takes paths out again. */
  readonly testPaths: readonly string[];
}

/** A change to a failed install. Several can apply at once. */
export interface Remedy {
  /** A regular expression for the output of the failures that it helps with. */
  readonly symptom: string;
  /** What was given up, for the report. */
  readonly note: string;
  readonly env?: Readonly<Record<string, string>>;
  readonly before?: readonly Command[];
  /** Takes the place of the install command. */
  readonly install?: readonly Command[];
  /** Runs without `env`. */
  readonly after?: readonly Command[];
}

/** A manifest is part source, part test configuration and part install input, so it is never taken whole. */
export interface ManifestRules {
  isManifest(path: string): boolean;
  isLockfile(path: string): boolean;
  /**
   * The manifest to grade with: the patch's, with the base's scripts, and with the test settings and
   * test dependencies of the solution.
   */
  forGrading(versions: { base?: string; patched: string; solution?: string }): string;
  /** Whether the patch changed a script that `forGrading` puts back, or a test setting. */
  changesTests(base: string | undefined, patched: string): boolean;
  /** Equal for two manifests that install the same things. */
  dependencies(manifest: string | undefined): string;
}

export interface StackModule {
  readonly name: string;
  readonly manifests?: ManifestRules;
  detect(files: Files, overrides: CommandOverrides): Promise<Stack | undefined>;
}
