import { customStack } from "./custom.js";
import { nodeStack } from "./node/detect.js";
import type { CommandOverrides, Files, ManifestRules, Stack, StackModule } from "./types.js";

const STACKS: readonly StackModule[] = [nodeStack, customStack];

/** Undefined when no stack is recognised and no command is given. Runs nothing. */
export async function detectStack(
  files: Files,
  overrides: CommandOverrides = {},
): Promise<Stack | undefined> {
  for (const module of STACKS) {
    const stack = await module.detect(files, overrides);
    if (stack) return withOverrides(stack, overrides);
  }
  return undefined;
}

export function manifestRulesOf(stack: Stack): ManifestRules | undefined {
  return STACKS.find(({ name }) => name === stack.name)?.manifests;
}

/** The test command is left to each stack, which looks for its runners in it. */
function withOverrides(stack: Stack, { install, build, test }: CommandOverrides): Stack {
  const given = Object.entries({ install, build, test }).filter(
    (entry): entry is [string, string] => entry[1] !== undefined,
  );
  const steps = (script: string): Stack["install"] => (script.trim() === "" ? [] : [{ shell: script }]);
  return {
    ...stack,
    evidence: [...stack.evidence, ...given.map(([step]) => `the ${step} command is given`)],
    usage: Object.fromEntries(
      [...Object.entries(stack.usage), ...given].map(([step, text]) => [
        step,
        text === "" ? undefined : text,
      ]),
    ),
    ...(install !== undefined && { install: steps(install), reinstall: steps(install), remedies: [] }),
    ...(build !== undefined && { build: steps(build), buildIsGiven: true }),
  };
}
