import { composeStack } from "./compose.js";
import { ANY_TEST_FILE } from "./custom.js";
import type { StackModule } from "./types.js";

export const makeStack: StackModule = {
  name: "make",
  mixedFiles: [],

  async detect(files, overrides) {
    const file = ["GNUmakefile", "makefile", "Makefile"].find((name) => files.paths.includes(name));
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
      // Any line of a makefile can make its tests succeed, so all of it is put back.
      testPaths: [ANY_TEST_FILE, "**/{GNUmakefile,makefile,Makefile,*.mk}"],
    });
  },
};
