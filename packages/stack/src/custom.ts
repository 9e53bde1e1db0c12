import { composeStack } from "./compose.js";
import type { StackModule } from "./types.js";

export const ANY_TEST_FILE = "**/{test_*,*_test}.*";

/** A repository of any kind, known only by the commands that the task gives. */
export const customStack: StackModule = {
  name: "custom",
  mixedFiles: [],
  detect: async (files, { install, build, test }) =>
    (install ?? build ?? test) === undefined
      ? undefined
      : composeStack(files, test, { name: "custom", testPaths: [ANY_TEST_FILE] }),
};
