import type { TestStep } from "@patchproof/test-results";
import { filesOfStep } from "@patchproof/test-results/kit";
import { planTests } from "./node/test-plan.js";
import { COMMON_TEST_PATHS } from "./test-paths.js";
import type { Files, FullStack } from "./types.js";

/** A stack from what is particular to it. A test command that is `given` takes the place of its own. */
export async function composeStack(
  files: Files,
  given: string | undefined,
  parts: Pick<FullStack, "name"> & Partial<FullStack>,
): Promise<FullStack> {
  const plan = given === undefined ? undefined : await planTests({ files, manifest: {}, given });
  const tests: readonly TestStep[] = plan?.tests ?? parts.tests ?? [];
  return {
    usage: {},
    setup: [],
    install: [],
    reinstall: parts.install ?? [],
    remedies: [],
    dependencyFolders: [],
    resolvedFiles: [],
    build: [],
    buildIsGiven: false,
    ...parts,
    evidence: [...(parts.evidence ?? []), ...(plan?.evidence ?? tests.map(describe))],
    tests,
    testPaths: [
      ...new Set([...COMMON_TEST_PATHS, ...(parts.testPaths ?? []), ...tests.flatMap(filesOfStep)]),
    ],
  };
}

function describe({ runner, words, cwd, reports }: TestStep): string {
  const how = reports
    ? `results from ${reports.join(", ")}`
    : runner === "exit-code"
      ? "by exit code only"
      : "tests";
  return `${how}: ${words.join(" ")}${cwd === undefined ? "" : ` in ${cwd}`}`;
}
