import { dirname, resolve } from "node:path";
import type { Position } from "@patchproof/errors";
import { z } from "zod";
import { parseAddress, placePaths, type RepoAddress } from "./address.js";
import type { SourceFile } from "./document.js";
import { environmentKeysSchema, mergeKeys } from "./environment-keys.js";
import { filesSchema, sourcesOf, withContents } from "./files.js";
import { placeImage, type Prebuilt } from "./image.js";
import type { Path } from "./issues.js";
import { commands, name, nonBlank, stack, texts, variables } from "./values.js";

const address = z
  .string()
  .trim()
  .min(1)
  .regex(/^\P{Cc}*$/u, "must be one line of text");

export const taskSchema = z.strictObject({
  id: name,
  repo: address,
  base: name.optional(),
  prompt: nonBlank,
  /** The agent that wrote the prompt, and what the prompt was before. */
  promptBy: name.optional(),
  originalPrompt: z.string().optional(),
  solution: name.optional(),
  /** Hidden tests, given as `files` are. */
  tests: filesSchema
    .refine((files) => Object.keys(files).length > 0, "names no file\nGive each test as `PATH: ./source`.")
    .refine(
      (files) => !Object.keys(files).some((path) => path.startsWith("~/")),
      "has a file outside the repository\nGive each test a path from the repository's top.",
    )
    .optional(),
  tags: texts.optional(),
  commands: commands.optional(),
  criteria: texts.optional(),
  testPaths: texts.optional(),
  installEnv: variables.optional(),
  installFiles: texts.optional(),
  network: z.boolean().optional(),
  /** Why the task may be unfair, as `kind: detail`. */
  flags: texts.optional(),
  stack: stack.optional(),
  ...environmentKeysSchema.shape,
});

export const defaultsSchema = taskSchema
  .omit({
    id: true,
    prompt: true,
    promptBy: true,
    originalPrompt: true,
    base: true,
    solution: true,
    tests: true,
  })
  .partial();

/** The keys that all tasks of a suite have, unless they give their own. */
export type TaskDefaults = z.infer<typeof defaultsSchema>;

export const taskWithDefaultsSchema = taskSchema.partial({ repo: true });

export const manifestEntrySchema = z.union([
  address.transform((repoFullName) => ({
    repoFullName,
    stackHint: undefined,
    requireTestCommand: undefined,
  })),
  z.strictObject({
    repoFullName: address,
    stackHint: name.optional(),
    requireTestCommand: z.boolean().optional(),
  }),
]);

const GENERIC_PROMPT =
  "Make one small, safe improvement to this repository: fix a minor bug, handle an edge case, or correct a " +
  "misleading comment or message. Follow the conventions that you find, and keep the change small.";

interface Imported {
  readonly reference: Buffer;
  readonly hiddenTests: Buffer;
  readonly failToPass: readonly string[];
  readonly passToPass: readonly string[];
}

export interface Task extends Omit<z.infer<typeof taskSchema>, "repo"> {
  readonly repo: RepoAddress;
  /** An imported task has its solution as patches, and may name the tests that count. */
  readonly imported?: Imported;
  readonly prebuilt?: Prebuilt;
  /** The files that its `tests` were read from, which agents are not to see. */
  readonly testSources?: readonly string[];
  /** Made up for a repository of a manifest. */
  readonly generic?: boolean;
  /** The stack that the author expects. Detection does not depend on it. */
  readonly stackHint?: string;
  /** When false, the task counts as ready without a test command, though no patch to it can be graded. */
  readonly requireTestCommand?: boolean;
  /** Where its revisions stand in the suite, for errors that only the repository can reveal. */
  readonly positions?: { readonly base: Position; readonly solution: Position };
}

export function toTasks(
  source: SourceFile,
  written: readonly z.infer<typeof taskWithDefaultsSchema>[] = [],
  manifest: readonly z.infer<typeof manifestEntrySchema>[] = [],
  writtenDefaults: TaskDefaults = {},
): Task[] {
  const baseDir = dirname(resolve(source.file));
  const defaults = settleDefaults(source, writtenDefaults);
  const entries: [Task, Path][] = [
    ...written.map((own, i): [Task, Path] => {
      const task = mergeKeys(
        defaults,
        mergeKeys(withContents(source, ["tasks", i], own), { image: placeImage(own.image, baseDir) }),
      );
      const { repo } = source.parse(taskSchema.pick({ repo: true }), { repo: task.repo }, ["tasks", i]);
      refuseCutPrompt(source, ["tasks", i, "prompt"]);
      const positions = {
        base: source.positionOf(["tasks", i, "base"]),
        solution: source.positionOf(["tasks", i, "solution"]),
      };
      return [
        {
          ...task,
          repo: parseAddress(repo, baseDir),
          installFiles: placePaths(task.installFiles, baseDir),
          ...(own.tests && { testSources: sourcesOf(source, own.tests) }),
          positions,
        },
        ["tasks", i, "id"],
      ];
    }),
    ...manifest.map(({ repoFullName, stackHint, requireTestCommand = false }, i): [Task, Path] => {
      const repo = parseAddress(repoFullName, baseDir);
      return [
        {
          ...defaults,
          id: repo.name,
          repo,
          prompt: GENERIC_PROMPT,
          generic: true,
          stackHint,
          requireTestCommand,
        },
        ["repos", i],
      ];
    }),
  ];
  const seen = new Map<string, Path>();
  for (const [{ id }, path] of entries) {
    const first = seen.get(id);
    if (first) {
      const message = `The task "${id}" is already defined on line ${source.positionOf(first).line ?? 1}.`;
      throw source.fault(
        "DUPLICATE_TASK",
        path,
        message,
        "Give each task an id of its own, and list a repository once.",
      );
    }
    seen.set(id, path);
  }
  return entries.map(([task]) => task);
}

export function settleDefaults(source: SourceFile, defaults: TaskDefaults): TaskDefaults {
  const baseDir = dirname(resolve(source.file));
  return mergeKeys(withContents(source, ["defaults"], defaults), {
    installFiles: placePaths(defaults.installFiles, baseDir),
    image: placeImage(defaults.image, baseDir),
  });
}

/** In `prompt: Fix #12 first`, all after "Fix" is a comment, and the agent would be asked for something else. */
function refuseCutPrompt(source: SourceFile, path: Path): void {
  const [number] = /^\d+/.exec(source.commentAfter(path) ?? "") ?? [];
  if (number !== undefined)
    throw source.fault(
      "FILE_INVALID",
      path,
      `This prompt ends before "#${number}", which starts a comment in YAML.`,
      "Put the prompt in quotes, or a space after the # of a comment.",
    );
}
