import { filesOfStep } from "@patchproof/test-results";
import { planTests } from "./node/test-plan.js";
import { COMMON_TEST_PATHS } from "./test-paths.js";
import type { StackModule } from "./types.js";

/** A repository of any kind, known only by the commands that the task gives. */
export const customStack: StackModule = {
  name: "custom",
  async detect(files, { install, build, test }) {
    if ((install ?? build ?? test) === undefined) return undefined;
    const { tests, evidence } = await planTests({ files, manifest: {}, given: test ?? "" });
    return {
      name: "custom",
      evidence,
      usage: {},
      setup: [],
      install: [],
      reinstall: [],
      remedies: [],
      dependencyFolders: [],
      resolvedFiles: [],
      build: [],
      buildIsGiven: false,
      tests,
      testPaths: [...COMMON_TEST_PATHS, "**/{test_*,*_test}.*", ...tests.flatMap(filesOfStep)],
    };
  },
};
