import { posix } from "node:path";
import { customStack } from "./custom.js";
import { goStack } from "./go.js";
import { gradleStack, mavenStack } from "./jvm.js";
import { makeStack } from "./make.js";
import { nodeStack } from "./node/detect.js";
import { phpStack } from "./php/detect.js";
import { pythonStack } from "./python/detect.js";
import { rubyStack } from "./ruby/detect.js";
import { rustStack } from "./rust/detect.js";
import type { CommandOverrides, Files, Focus, FullStack, MixedFile, Stack, StackModule } from "./types.js";

const STACKS: readonly StackModule[] = [
  nodeStack,
  pythonStack,
  goStack,
  rustStack,
  mavenStack,
  gradleStack,
  rubyStack,
  phpStack,
  makeStack,
  customStack,
];

/**
 * Undefined when no stack is recognised and no command is given. Runs nothing. Of several, it takes one
 * that has tests, and of those the one with the most source files.
 */
export function detectStack(files: Files, overrides: CommandOverrides = {}): Promise<Stack | undefined> {
  return detectWithFocus(files, overrides);
}

export async function detectWithFocus(
  files: Files,
  overrides: CommandOverrides,
  focus?: Focus,
): Promise<FullStack | undefined> {
  const found: { stack: FullStack; rank: number }[] = [];
  for (const module of STACKS.filter(({ name }) => name === (overrides.stack ?? name))) {
    const stack = await module.detect(files, overrides, focus);
    const sources = files.paths.filter((path) => module.sources?.test(path)).length;
    if (stack) found.push({ stack, rank: sources + (stack.tests.length > 0 ? files.paths.length + 1 : 0) });
  }
  const [best, ...others] = found.sort((a, b) => b.rank - a.rank).map(({ stack }) => stack);
  const passedOver = others
    .filter(({ name, tests }) => name !== "custom" && tests.length > 0)
    .map(({ name }) => `also found: ${name}, which \`stack: ${name}\` would choose`);
  return best && withOverrides({ ...best, evidence: [...best.evidence, ...passedOver] }, overrides);
}

/** The rules for a file that is part source and part test or manifest, if it is one. */
export function mixedFileAt(stack: Stack, path: string): MixedFile | undefined {
  return partsAt(stack, path)
    .flatMap(([part, inner]) =>
      moduleOf(part)?.mixedFiles.filter((kind) => kind.path.test(inner) && kind.when?.(part) !== false),
    )
    .find(Boolean);
}

export function isInstallInput(stack: Stack, path: string): boolean {
  return partsAt(stack, path).some(([part, inner]) => moduleOf(part)?.installInputs?.test(inner));
}

/** The stacks that a file may belong to, each with the file's path from its folder. Runners also look above theirs. */
function partsAt(stack: Stack, path: string): [Stack, string][] {
  return ((stack as FullStack).parts ?? [{ dir: ".", stack }]).map((part) => [
    part.stack,
    path.startsWith(`${part.dir}/`) ? path.slice(part.dir.length + 1) : path,
  ]);
}

function moduleOf(stack: Stack): StackModule | undefined {
  return STACKS.find(({ name }) => name === stack.name);
}

/** The test command is left to each stack, which looks for its runners in it. */
function withOverrides(stack: FullStack, { install, build, test, report }: CommandOverrides): FullStack {
  const given = Object.entries({ install, build, test }).filter(
    (entry): entry is [string, string] => entry[1] !== undefined,
  );
  const steps = (script: string): FullStack["install"] => (script.trim() === "" ? [] : [{ shell: script }]);
  // A command that writes a report is run whole, since nothing need be found inside it.
  const command = test ?? stack.usage.test;
  const reporting =
    report && command
      ? { runner: "report-file", words: [command], reports: report.map((glob) => posix.normalize(glob)) }
      : undefined;
  return {
    ...stack,
    ...(reporting && { tests: [reporting] }),
    evidence: [
      ...stack.evidence.filter((line) => !reporting || !line.startsWith("by exit code")),
      ...(reporting ? [`results from ${reporting.reports.join(", ")}`] : []),
      ...given.map(([step]) => `the ${step} command is given`),
    ],
    usage: Object.fromEntries(
      [...Object.entries(stack.usage), ...given].map(([step, text]) => [
        step,
        text === "" ? undefined : text,
      ]),
    ),
    ...(install !== undefined && {
      install: steps(install),
      reinstall: steps(install),
      remedies: [],
      installIsGiven: true,
      ...(install === "" && { versions: undefined }),
      shared: undefined,
    }),
    ...(build !== undefined && { build: steps(build), buildIsGiven: true }),
  };
}

/** Whether a file is code in the stack's language. For a stack with none, whether it is anything but prose or settings. */
export function isSourceFile(stack: Stack, path: string): boolean {
  return partsAt(stack, path).some(
    ([part, inner]) =>
      moduleOf(part)?.sources?.test(inner) ??
      !/(^|\/)\.|\.(md|rst|txt|ya?ml)$|^(docs?|LICEN[SC]E)\b/i.test(inner),
  );
}
