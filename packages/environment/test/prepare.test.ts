import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { resolveTask } from "@patchproof/task";
import { makeRepo, tempDir } from "@patchproof/test-kit";
import { tempClone } from "@patchproof/workspace-temp-clone";
import { expect, onTestFinished, test } from "vitest";
import { prepareEnvironment, reinstall } from "../src/index.js";

/** A task whose stack has these parts. Each of its install steps leaves a mark when it runs. */
async function open(partsFor) {
  const [{ dir, commits }, parentDir, marks] = [
    makeRepo({ f: "1" }, { f: "2" }),
    tempDir(),
    join(tempDir({ m: "" }), "m"),
  ];
  const repository = await tempClone({ parentDir }).open(dir);
  onTestFinished(async () => expect(await repository.dispose()).toEqual({ removed: true }));
  const { stack } = await resolveTask(repository, { base: commits[0], commands: { test: "true" } });
  const parts = partsFor((mark, script = "true") => [{ shell: `printf ${mark} >>${marks}; ${script}` }]);
  return {
    at: (i, more = {}) => ({
      repository,
      base: commits[i],
      stack: { ...stack, versions: "echo tool 1", ...parts },
      ...more,
    }),
    marks: () => readFileSync(marks, "utf8"),
    folders: () => readdirSync(parentDir).filter((name) => !name.includes("store")),
  };
}
const read = async (template, path) => (await (await template.createWorkspace()).readFile(path))?.toString();

test("what needs no source is installed once for all commits, and the rest once for each", async () => {
  const { at, marks } = await open((step) => ({
    install: step("whole"),
    shared: {
      inputs: { deps: "" },
      install: step("S", "test ! -e f && echo 1 >dep"),
      rest: step("r", "cp f built"),
    },
  }));
  const environments = [
    await prepareEnvironment(at(0)),
    await prepareEnvironment(at(1)),
    await prepareEnvironment(at(0)),
  ];
  expect(marks()).toBe("Srr");
  expect(await Promise.all(environments.map(({ template }) => read(template, "built")))).toEqual([
    "1",
    "2",
    "1",
  ]);
  expect([await read(environments[1].template, "dep"), environments[1].toolchain]).toEqual(["1\n", "tool 1"]);
});

test("an install command of the user's own is cached for its commit, across runs", async () => {
  const [{ dir, commits }, cacheDir] = [makeRepo({ "package.json": {}, f: "1" }, { f: "2" }), tempDir()];
  const marks = join(tempDir(), "m");
  const commands = { install: `cat f >>${marks}; cp f built`, test: "true" };
  const built = [];
  for (const base of [commits[0], commits[1], commits[0]]) {
    const repository = await tempClone().open(dir, { cacheDir });
    const task = { ...(await resolveTask(repository, { base, commands })), repository };
    built.push(await read((await prepareEnvironment(task)).template, "built"));
    await repository.dispose();
  }
  expect([built.join(""), readFileSync(marks, "utf8")]).toEqual(["121", "12"]);
});

test("when that part fails, the whole install gets its chance", async () => {
  const { at, marks } = await open((step) => ({
    install: step("W"),
    shared: { inputs: {}, install: step("S", "false"), rest: step("r") },
  }));
  expect(await prepareEnvironment(at(0))).toHaveProperty("template");
  expect(marks()).toBe("SW");
});

test("code that is not trusted shares no install", async () => {
  const { at, marks } = await open((step) => ({ install: step("i") }));
  for (const untrusted of [false, true, false]) await prepareEnvironment(at(0, { untrusted }));
  expect(marks()).toBe("ii");
});

test("a remedy that fits is applied, named, and applied again when a patch changes the dependencies", async () => {
  const strict = 'test -n "$LENIENT" || { echo too strict >&2; false; }';
  const remedies = [
    { symptom: "something else", note: "never" },
    { symptom: "too strict", note: "it was lenient", env: { LENIENT: "1" } },
  ];
  const { at } = await open((step) => ({
    install: step("i", strict),
    reinstall: step("r", strict),
    remedies,
  }));
  const warnings: string[] = [];
  const environment = await prepareEnvironment(at(0), { onWarning: (text) => warnings.push(text) });
  expect(warnings).toEqual(["Installed, but it was lenient."]);
  const workspace = await environment.template.createWorkspace();
  expect(await reinstall(workspace, { ...at(0), ...environment })).toBeUndefined();
  expect((await reinstall(workspace, { ...at(0), remedies: [] }))?.summary).toContain("too strict");
});

test("an install that fails is the environment's failure, with its log, and leaves nothing", async () => {
  const { at, folders } = await open((step) => ({ install: step("i", "echo gone >&2; false") }));
  const logDir = tempDir();
  expect(await prepareEnvironment(at(0), { logDir })).toMatchObject({
    category: "install_failed",
    blame: "environment",
  });
  expect([readFileSync(join(logDir, "install.log"), "utf8"), folders()]).toEqual(["gone\n", []]);
});

test.each([
  ["the toolchain and what was resolved", { resolvedFiles: ["lock"] }, true],
  ["no record of what was resolved", {}, false],
  ["an install of the user's own", { resolvedFiles: ["lock"], installIsGiven: true }, false],
  ["no way to ask the toolchain", { resolvedFiles: ["lock"], versions: undefined }, false],
])("whether it has an identity, with %s", async (_, parts, known) => {
  const { at } = await open((step) => ({ install: step("i", "echo 1.0 >lock"), ...parts }));
  expect((await prepareEnvironment(at(0))).identity !== undefined).toBe(known);
});

test("a remedy that the last install needed is tried first, and is kept only if its symptom shows again", async () => {
  const { at, marks } = await open((step) => ({
    install: step("i", 'test -n "$SKIP" && echo skipped >how || { echo whole >how; ! grep broken state; }'),
    remedies: [
      { symptom: "broken", note: "it was skipped", env: { SKIP: "1" }, after: step("a", "cat state") },
    ],
  }));
  const seen = [];
  for (const state of ["broken 1", "broken 2", "mended 3", "mended 4"]) {
    const [task, before] = [at(0), marks()];
    const stack = { ...task.stack, setup: [{ shell: `echo ${state} >state` }] };
    const { template, remedies } = await prepareEnvironment({ ...task, stack });
    seen.push([marks().slice(before.length), await read(template, "how"), remedies.length]);
  }
  expect(seen).toEqual([
    ["iia", "skipped\n", 1],
    ["ia", "skipped\n", 1],
    ["iai", "whole\n", 0],
    ["i", "whole\n", 0],
  ]);
});
