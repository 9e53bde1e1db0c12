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
  /** Globs for the JUnit, TAP or CTRF files that the test command writes. */
  readonly report?: readonly string[];
  /** Which stack to take, in a repository that has several. */
  readonly stack?: string;
}

/** Plain data: how one commit is installed, built and tested. Only `detectStack` makes one; a copy may change its members. */
export interface Stack {
  /** `node`, `python`, `go`, `rust`, `maven`, `gradle`, `ruby`, `php`, `make`, or `custom` when all that is known are the given commands. */
  readonly name: string;
  readonly packageManager?: string;
  /** What each conclusion rests on, for a person to check. */
  readonly evidence: readonly string[];
  /** What a developer of the repository would type. */
  readonly usage: Pick<CommandOverrides, "install" | "build" | "test">;
  readonly tests: readonly TestStep[];
  /** Globs for the tests and their configuration. One that starts with `!` takes paths out again. */
  readonly testPaths: readonly string[];
  /** The projects whose tests it runs. Absent where that is simply the whole repository. */
  readonly projects?: readonly {
    readonly dir: string;
    readonly stack: string;
    /** The packages of a monorepo that it is narrowed to. */
    readonly members?: readonly string[];
  }[];
}

/** All that is behind a `Stack`. */
export interface FullStack extends Stack {
  /** Programs to put into the workspace before the install. `$PATCHPROOF_TOOLS` is their prefix. */
  readonly setup: readonly Command[];
  readonly install: readonly Command[];
  /** The part of the install that needs no source, and so can serve many commits. */
  readonly shared?: SharedInstall;
  /** Brings an installed workspace up to date with changed manifests. */
  readonly reinstall: readonly Command[];
  /** What to try when the install fails. */
  readonly remedies: readonly Remedy[];
  /** Where dependencies go. Never part of a patch, even in a repository that does not ignore them. */
  readonly dependencyFolders: readonly string[];
  /** Files that say, after an install, which versions it chose. The first that exists counts. */
  readonly resolvedFiles: readonly string[];
  /** A script that prints the versions of the toolchain. Without it, nothing is known to be the same twice. */
  readonly versions?: string;
  /** Set when the install command is the user's own, so that `resolvedFiles` may not tell all that it installed. */
  readonly installIsGiven?: true;
  readonly build: readonly Command[];
  /** True when the build was asked for by name, and so has to work. */
  readonly buildIsGiven: boolean;
  /** The stacks that it is made of, each as it was detected in its own folder. */
  readonly parts?: readonly Part[];
}

export interface Part {
  readonly dir: string;
  readonly stack: FullStack;
}

/** The files that a task is about. Of a monorepo, only the packages that bear on them are taken. */
export interface Focus {
  readonly paths: readonly string[];
  /** Only to install those packages and build what they depend on, since their own stack does the rest. */
  readonly asSupport?: boolean;
}

export interface SharedInstall {
  /** All the files that it gets to see. */
  readonly inputs: Readonly<Record<string, string>>;
  readonly install: readonly Command[];
  /** Whether the stack's remedies apply to it. */
  readonly withRemedies: boolean;
  /** What is left to do in a checkout. */
  readonly rest: readonly Command[];
}

/** A change to a failed install. Several can apply at once. */
export interface Remedy {
  /** A regular expression for the output of the failures that it helps with. Its group `dependency` may name the one at fault. */
  readonly symptom: string;
  /** What was given up, for the report. */
  readonly note: string;
  readonly env?: Readonly<Record<string, string>>;
  readonly before?: readonly Command[];
  /** Takes the place of the install command. */
  readonly install?: readonly Command[];
  /** Runs without `env`. It tries again what the remedy left out, and prints the symptom if that still fails. */
  readonly after?: readonly Command[];
}

/** Three versions of one file. */
interface Versions {
  readonly base?: string;
  readonly patched: string;
  readonly solution?: string;
}

/**
 * A kind of file that is part source, part test and part install input, and so is never taken whole:
 * a manifest, or source with its tests inside.
 */
export interface MixedFile {
  readonly path: RegExp;
  /** For rules that hold only in some repositories of the stack. */
  readonly when?: (stack: Stack) => boolean;
  /** The file to grade with: the patch's, with the solution's tests, test settings and test dependencies. */
  forGrading(versions: Versions): string;
  /** Whether the patch changed something that `forGrading` puts back. */
  changesTests(base: string | undefined, patched: string): boolean;
  /** Equal for two versions that install the same things. */
  dependencies(text: string | undefined): string;
  /** For source with tests inside: equal for two versions with the same tests. */
  tests?(text: string | undefined): string;
}

export interface StackModule {
  readonly name: string;
  /** Its source files. Of several stacks, the one with the most is taken. */
  readonly sources?: RegExp;
  readonly mixedFiles: readonly MixedFile[];
  /** Further files that call for an install when they change. */
  readonly installInputs?: RegExp;
  detect(files: Files, overrides: CommandOverrides, focus?: Focus): Promise<FullStack | undefined>;
}
