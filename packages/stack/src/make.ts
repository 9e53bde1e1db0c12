import { composeStack } from "./compose.js";
import { ANY_TEST_FILE } from "./custom.js";
import type { MixedFile, StackModule } from "./types.js";

const NAMES = ["GNUmakefile", "makefile", "Makefile"];
const SOURCE_NAME = /[ \t]*(?<![\w./$%*-])(?![\w./-]*test)[\w./-]+\.(?:c|cc|cpp|cxx|h|hpp|o|s)(?![\w.:])/gi;
const withoutSources = (text = ""): string => text.replace(SOURCE_NAME, "");

/** Any line of a makefile can make its tests succeed, so a patch may change only which source files it names. */
const makefile: MixedFile = {
  path: /(^|\/)((GNUm|M|m)akefile|[^/]*\.mk)$/,
  forGrading({ base, patched, solution = base }) {
    if (solution === undefined || withoutSources(patched) === withoutSources(solution)) return patched;
    // The files that only the solution has are not there.
    return solution.replace(SOURCE_NAME, (name) =>
      `${base ?? ""} ${patched}`.includes(name.trim()) ? name : "",
    );
  },
  changesTests: (base, patched) => withoutSources(base) !== withoutSources(patched),
  dependencies: () => "",
  tests: withoutSources,
};

export const makeStack: StackModule = {
  name: "make",
  mixedFiles: [makefile],

  async detect(files, overrides) {
    const file = NAMES.find((name) => files.paths.includes(name));
    const text = file === undefined ? "" : ((await files.read(file)) ?? "");
    const targets = Array.from(text.matchAll(/^([^\s#:=][^#:=\n]*)::?(?![:=])/gm), ([, names = ""]) =>
      names.split(/\s+/),
    ).flat();
    const target = ["test", "tests", "check"].find((name) => targets.includes(name));
    if (target === undefined) return undefined;
    return composeStack(files, overrides.test, {
      name: "make",
      evidence: [`make (the ${target} target of ${file ?? ""})`],
      usage: { test: `make ${target}` },
      tests: [{ runner: "exit-code", words: ["make", target] }],
      // Make reads the first of these that it finds.
      testPaths: [ANY_TEST_FILE, ...NAMES.slice(0, NAMES.indexOf(file ?? ""))],
    });
  },
};
