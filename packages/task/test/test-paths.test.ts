import { makeRepo } from "@patchproof/test-kit";
import { tempClone } from "@patchproof/workspace-temp-clone";
import { expect, onTestFinished, test } from "vitest";
import { resolveTask } from "../src/index.js";

/** The paths of a solution that are hidden with its tests. */
async function hidden(base, solution, request = {}) {
  const { dir, commits } = makeRepo(base, solution);
  const repository = await tempClone().open(dir);
  onTestFinished(() => repository.dispose());
  const plan = await resolveTask(repository, { base: commits[0], solution: commits[1], ...request });
  return plan.guidance.hiddenPaths;
}

const NODE = {
  "package.json": { scripts: { test: "node --test" } },
  "src/span.js": "1",
  "test/span.test.js": "",
};

test("what only tests use comes with them, and what the product uses does not", async () => {
  const forTests = [
    "examples/cases/one.txt",
    "samples/input.csv",
    "src/fixtures/a.json",
    "test-fixtures/spans.json",
    "test_utils/make.js",
  ];
  const forProduct = [
    "schema.json",
    "locales/de.json",
    "data/units.json",
    "src/added.js",
    "unnamed.json",
    "docs/spans.md",
  ];
  const solution = {
    ...Object.fromEntries([...forTests, ...forProduct].map((path) => [path, "1"])),
    "package.json": { ...NODE["package.json"], exports: "./schema.json" },
    "eslint.config.js": "ignores: ['test-fixtures']",
    "src/span.js": "read(`locales/${language}.json`); require('../da' + 'ta/units')",
    "test/span.test.js": "examples/cases input.csv schema.json de.json units.json added.js spans.md",
  };
  expect(await hidden(NODE, solution)).toEqual([...forTests, "test/span.test.js"].sort());
});

test.for([
  ["the code reads the folder", { "src/span.js": "load('mock-data')", "mock-data/a.json": "1" }],
  ["the solution changes nothing else", { "rules.json": "1", "README.md": "new" }],
])("data is the task where %s", async ([, files]) => {
  expect(await hidden(NODE, { ...files, "test/span.test.js": "rules.json a.json" })).toEqual([
    "test/span.test.js",
  ]);
});

test("a Python file that is named like a test is source if it has none, or if source imports it", async () => {
  const files = (n) => ({
    "stats/t_test.py": `def t(): return ${n}`,
    "stats/ab_test.py": `def test_statistic(): return ${n}`,
    "stats/test_plans.py": `PLANS = ${n}`,
    "stats/test_helpers.py": `HELP = ${n}`,
    "stats/mean_test.py": `def test_mean(): assert ${n}`,
    "stats/listed_test.py": `X = ${n}`,
    "tests/data_test.py": `X = ${n}`,
  });
  const base = {
    "pyproject.toml": "",
    "stats/__init__.py": "from .ab_test import x\nfrom . import test_plans\n# mean_test",
    ...files(1),
  };
  expect(await hidden(base, files(2), { testFiles: ["stats/listed_test.py"] })).toEqual([
    "stats/listed_test.py",
    "stats/mean_test.py",
    "stats/test_helpers.py",
    "tests/data_test.py",
  ]);
});
