// Entries of the cache have these names. If one changes, users install and take their baselines again.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { detectStack } from "@patchproof/stack";
import { fixedRepo, tempDir } from "@patchproof/test-kit";
import { tempClone } from "@patchproof/workspace-temp-clone";
import { expect, test, vi } from "vitest";
import { prepareTask, splitSolution } from "../src/index.js";

// The keys hold the release's version on purpose.
vi.mock("../../environment/package.json", () => ({ default: { version: "0.0.0" } }));

const install = [{ shell: "echo 1.0 >lock" }];

test.each([
  ["an install", {}, {}, "bbef1f3ae9f7 8e1b8f23bf52"],
  [
    "an install that commits share",
    { shared: { inputs: { deps: "a" }, install, rest: install } },
    {},
    "4abdd1b238a9 737fa7efbb86 e57012122c57",
  ],
  ["credentials", {}, { installEnv: ["UNSET_TOKEN"], installFiles: [] }, "e4cc92b62e4e 8e1b8f23bf52"],
])("the cache's keys for %s", async (_, parts, keys, names) => {
  const { dir, commits } = fixedRepo({ answer: "41" }, { answer: "42" });
  const [base, cacheDir] = [commits[0], tempDir()];
  const repository = await tempClone().open(dir, { cacheDir });
  const detected = await detectStack(
    { paths: [], read: () => Promise.resolve(undefined) },
    { test: "grep -q 42 answer" },
  );
  // The `exit` keeps this machine's own name out of the keys.
  const stack = { ...detected, install, resolvedFiles: ["lock"], versions: "echo 1.0; exit", ...parts };
  const solution = await splitSolution(repository, base, commits[1], stack);
  await prepareTask({ repository, base, stack, solution, ...keys }, { cacheDir });
  await repository.dispose();
  const entries = ["environments", "baselines"].flatMap((kind) => readdirSync(join(cacheDir, kind)));
  expect(entries.map((name) => name.slice(0, 12)).join(" ")).toBe(names);
});
