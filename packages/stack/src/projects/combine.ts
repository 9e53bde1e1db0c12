import { posix } from "node:path";
import type { Command } from "@patchproof/command-runner";
import type { FullStack, Part } from "../types.js";
import { stackIn } from "./folder.js";

/** One stack that installs, builds and tests each of the parts in turn. It goes by the name of the first with tests. */
export function combine(parts: readonly [Part, ...Part[]]): FullStack {
  const stacks = parts.map(({ dir, stack }) => stackIn(dir, stack));
  const tested = parts.filter(({ stack }) => stack.tests.length > 0);
  const main = stacks.find(({ tests }) => tests.length > 0) ?? stackIn(parts[0].dir, parts[0].stack);
  const all = <T>(pick: (stack: FullStack) => readonly T[]): T[] => [
    ...new Map(stacks.flatMap(pick).map((item) => [JSON.stringify(item), item])).values(),
  ];
  const usage = (step: "install" | "build" | "test"): string | undefined => {
    const texts = stacks.flatMap((stack) => stack.usage[step] ?? []);
    return texts.length > 1 ? texts.map((text) => `(${text})`).join(" && ") : texts[0];
  };
  const installing = stacks.filter(({ install }) => install.length > 0);
  const instead = (own: FullStack, commands: readonly Command[]): Command[] =>
    stacks.flatMap((stack) => (stack === own ? commands : stack.install));
  return {
    name: main.name,
    packageManager: main.packageManager,
    evidence: all(({ evidence }) => evidence),
    usage: { install: usage("install"), build: usage("build"), test: usage("test") },
    tests: all(({ tests }) => tests),
    testPaths: all(({ testPaths }) => testPaths),
    projects: tested.map(({ dir, stack }) => ({
      dir,
      stack: stack.name,
      members: stack.projects?.[0]?.members?.map((member) => posix.join(dir, member)),
    })),
    setup: all(({ setup }) => setup),
    install: stacks.flatMap(({ install }) => install),
    // A remedy takes the place of a whole install, so it could not be told apart from those of the other parts.
    shared: installing.length === 1 ? installing[0]?.shared : undefined,
    reinstall: stacks.flatMap(({ reinstall }) => reinstall),
    remedies: stacks.flatMap((stack) =>
      stack.remedies.map((remedy) => ({
        ...remedy,
        install: remedy.install && instead(stack, remedy.install),
      })),
    ),
    dependencyFolders: all(({ dependencyFolders }) => dependencyFolders),
    resolvedFiles: [...main.resolvedFiles, ...all(({ resolvedFiles }) => resolvedFiles)],
    versions: stacks.every(({ versions }) => versions !== undefined)
      ? all(({ versions }) => [versions]).join("; ")
      : undefined,
    ...(stacks.some(({ installIsGiven }) => installIsGiven) && { installIsGiven: true }),
    build: stacks.flatMap(({ build }) => build),
    buildIsGiven: stacks.some(({ buildIsGiven }) => buildIsGiven),
    parts,
  };
}
