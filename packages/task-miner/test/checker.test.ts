import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { SolutionChecker } from "@patchproof/grader";
import { resolveTask } from "@patchproof/task";
import { makeRepo, tempDir, testFile } from "@patchproof/test-kit";
import { localHost, openRepository } from "@patchproof/workspace/kit";
import { expect, onTestFinished, test } from "vitest";

/** Checks each commit after the first in turn. Gives what became of it, and the files that ran, in their order. */
async function checkAll(history) {
  const log = join(tempDir(), "ran");
  const note = (name) => `require("fs").appendFileSync(${JSON.stringify(log)}, "${name} ");\n`;
  const { dir, commits } = makeRepo(...history(note));
  const repository = await openRepository(localHost(tempDir()), dir);
  onTestFinished(() => repository.dispose());
  const [checker, seen] = [new SolutionChecker(), []];
  for (const [i, solution] of commits.slice(1).entries()) {
    rmSync(log, { force: true });
    const plan = await resolveTask(repository, { base: commits[i], solution });
    const outcome = await checker.check({ ...plan, repository });
    const ran = existsSync(log) ? readFileSync(log, "utf8").trim() : "";
    seen.push([outcome.reason?.split("\n")[0] ?? outcome.failToPass.join(), ran]);
  }
  return seen;
}

const manifest = JSON.stringify({
  scripts: { build: "node build.js", test: "node --test --test-concurrency=1" },
});
const has = (name, from = "./index.js") => testFile({ [name]: `require("${from}").${name}` });

test("only a commit's own test files run, but for the first task's, and nothing is built", async () => {
  expect(
    await checkAll((note) => [
      { "package.json": manifest, "build.js": note("build"), "index.js": "", "z.test.js": note("z") },
      { "index.js": "exports.a = 1", "a.test.js": note("a") + has("a") },
      { "index.js": "exports.a = exports.b = 1", "b.test.js": note("b") + has("b") },
      { "index.js": "exports.b = exports.a = 1", "c.test.js": note("c") + has("a") },
    ]),
  ).toEqual([
    ["a.test.js > a", "a a a z a"],
    ["b.test.js > b", "b b b"],
    ["Its tests pass with no fix.", "c"],
  ]);
});

test("where a commit's own file is seen to run alone, the run of all tests stands for its run with the fix", async () => {
  expect(
    await checkAll((note) => [
      { "package.json": manifest, "build.js": "", "index.js": "", "z.test.js": note("z") },
      {
        "index.js": "exports.a = 1",
        "a.test.js": note("a") + testFile({ a: 'require("./index.js").a', old: "true" }),
      },
    ]),
  ).toEqual([["a.test.js > a", "a a z a"]]);
});

test("tests that need the build get it, from then on at once", async () => {
  const build = 'require("fs").copyFileSync("index.js", "built.js");';
  expect(
    await checkAll((note) => [
      {
        "package.json": manifest,
        ".gitignore": "built.js",
        "build.js": note("build") + build,
        "index.js": "",
      },
      { "index.js": "exports.a = 1", "a.test.js": note("a") + has("a", "./built.js") },
      { "index.js": "exports.a = exports.b = 1", "b.test.js": note("b") + has("b", "./built.js") },
    ]),
  ).toEqual([
    ["a.test.js > a", "a a build a build a build a"],
    ["b.test.js > b", "build b build b build b"],
  ]);
});

test("a changed helper is no reason to overlook the tests that use it", async () => {
  const [[outcome]] = await checkAll(() => [
    {
      "package.json": manifest,
      "build.js": "",
      "index.js": "exports.n = 1",
      "test/expected.json": "1",
      "n.test.js": testFile({ n: 'require("./index.js").n === require("./test/expected.json")' }),
    },
    { "index.js": "exports.n = 2", "test/expected.json": "2", "other.test.js": testFile({ other: "true" }) },
  ]);
  expect(outcome).toBe("n.test.js > n");
});

test("a test that failed by chance makes no task, and each later commit gets its whole baseline", async () => {
  const mark = JSON.stringify(join(tempDir(), "failed once"));
  const flaky = `require("fs").existsSync(${mark}) || require("fs").writeFileSync(${mark}, "")`;
  expect(
    await checkAll((note) => [
      { "package.json": manifest, "build.js": note("build"), "index.js": "" },
      { "index.js": "// tidied", "a.test.js": testFile({ a: flaky }) },
      { "index.js": "exports.b = 1", "b.test.js": note("b") + has("b") },
    ]),
  ).toEqual([
    ["Its tests pass with no fix.", expect.any(String)],
    ["b.test.js > b", "build b build b build b build b"],
  ]);
});

test("commits that differ in their lockfile alone share an install, until one needs its own", async () => {
  const installed = 'require("fs").readFileSync("node_modules/lock", "utf8")';
  // What it declares, its lockfile, what its test asks besides the fix, and what is then seen.
  const rows = [
    ["x", "1", "", "task, installed x1"],
    ["x", "2", "", "task with another lockfile, installed nothing"],
    ["x", "3", "|| true", "PASSES_UNFIXED, installed nothing"],
    ["y", "4", "", "task, installed y4"],
    ["x", "5", `&& ${installed} === "5"`, "task, installed x5"],
    ["x", "6", "", "task, installed x6"],
  ];
  const { dir, commits } = makeRepo(
    { "package.json": manifest, "build.js": "", "index.js": "" },
    ...rows.map(([, lock, more]) => ({
      "index.js": `exports.n = ${lock}`,
      "n.test.js": testFile({ [lock]: `require("./index.js").n === ${lock} ${more}`, other: "true" }),
    })),
  );
  const [repository, log] = [await openRepository(localHost(tempDir()), dir), join(tempDir(), "installs")];
  onTestFinished(() => repository.dispose());
  const shell = `mkdir node_modules; cp package-lock.json node_modules/lock; cat package.json package-lock.json >>${log}`;
  const [checker, seen] = [new SolutionChecker(), []];
  for (const [i, [declared, lock]] of rows.entries()) {
    rmSync(log, { force: true });
    const plan = await resolveTask(repository, { base: commits[i], solution: commits[i + 1] });
    const inputs = { "package.json": declared, "package-lock.json": lock };
    const stack = { ...plan.stack, shared: { inputs, install: [{ shell }], rest: [] } };
    const { code = "task", withOtherLockfile } = await checker.check({ ...plan, stack, repository });
    const made = existsSync(log) ? readFileSync(log, "utf8") : "nothing";
    seen.push(`${code}${withOtherLockfile ? " with another lockfile" : ""}, installed ${made}`);
  }
  expect(seen).toEqual(rows.map((row) => row[3]));
});

test("the `prepare` script is left out, until a commit needs it", async () => {
  const scripts = { build: "true", prepare: "node prepare.js", test: "node --test" };
  const prepared = 'require("fs").existsSync("node_modules/made")';
  const seen = await checkAll((note) => [
    {
      "package.json": JSON.stringify({ scripts }),
      "prepare.js": `${note("prepare")}require("fs").mkdirSync("node_modules/made", { recursive: true });`,
      "index.js": "",
    },
    { "index.js": "exports.a = 1", "a.test.js": has("a") },
    {
      "index.js": "exports.a = exports.b = 1",
      "b.test.js": testFile({ b: `require("./index.js").b && ${prepared}` }),
    },
    { "index.js": "exports.a = exports.b = exports.c = 1", "c.test.js": has("c") },
  ]);
  expect(seen).toEqual([
    ["a.test.js > a", ""],
    ["b.test.js > b", "prepare"],
    ["c.test.js > c", "prepare"],
  ]);
});
