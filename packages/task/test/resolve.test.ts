import { parsePolicy } from "@patchproof/suite";
import { makeRepo, RANGE, rangeRepo } from "@patchproof/test-kit";
import { tempClone } from "@patchproof/workspace-temp-clone";
import { expect, onTestFinished, test } from "vitest";
import { noTestCommand, pathMatcher, resolveTask } from "../src/index.js";

async function resolve({ dir, commits }, request = {}) {
  const repository = await tempClone().open(dir);
  onTestFinished(async () => expect(await repository.dispose()).toEqual({ removed: true }));
  return resolveTask(repository, { base: commits[0], solution: commits[1], ...request });
}
const TWO_STACKS = { "go.mod": "module m", "a_test.go": "" };
const withPolicy = (text) => rangeRepo({ ...TWO_STACKS, ".patchproof.yml": text });
const trusted = (text) => ({ policy: parsePolicy(Buffer.from(text)) });

test.each([
  ["detection", "", {}, "node npm test"],
  ["the repository's commands", "commands: { test: ./ours }", {}, "node ./ours"],
  ["an override of them", "commands: { test: ./ours }", { commands: { test: "./mine" } }, "node ./mine"],
  ["the repository's stack", "stack: go", {}, "go go test ./..."],
  ["an override of it", "stack: go", { stack: "node" }, "node npm test"],
  ["settings from elsewhere", "enabled: false", trusted("stack: go"), "go go test ./..."],
])("the stack follows %s", async (_, policy, request, wanted) => {
  const { stack } = await resolve(withPolicy(policy), request);
  expect(`${stack.name} ${stack.usage.test}`).toBe(wanted);
});

test.each(["enabled: false", "paused: true", "mode: paused", "stack: cobol"])(
  "`%s` pauses the repository",
  async (policy) => {
    expect(await resolve(withPolicy(policy))).toMatchObject({ category: "execution_gap", code: "PAUSED" });
  },
);

test.each([
  [{}, ["test/down.test.js"], ["[a].js", "index.js"]],
  [{ testFiles: ["[a].js"] }, ["[a].js", "test/down.test.js"], ["index.js"]],
  [{ testPaths: ["!test/**"] }, [], ["[a].js", "index.js", "test/down.test.js"]],
])("with %j, the solution's hidden tests are %j", async (request, hidden, reference) => {
  const { solution, guidance } = await resolve(rangeRepo({}, { "[a].js": "" }), request);
  expect([guidance.hiddenPaths, solution.reference.changes.map(({ path }) => path)]).toEqual([
    hidden,
    reference,
  ]);
});

test("a plan is plain data, and holds what the repository tells agents", async () => {
  const repo = makeRepo({
    "package.json": RANGE.manifest,
    ".patchproof.yaml": "instructions: Use tabs.\nblockedPaths: ci/",
  });
  const plan = await resolve(repo, { network: true });
  expect(JSON.parse(JSON.stringify(plan))).toEqual(plan);
  expect(plan).toMatchObject({
    network: true,
    guidance: { repositoryNotes: "Use tabs.", blockedPaths: ["ci/"] },
  });
});

test("a hint says where the commands would go", async () => {
  const hint = async (request) => (await resolve(makeRepo({ "a.c": "" }), request)).hint;
  expect([
    await hint({}),
    await hint({ settingsIn: "x.yml" }),
    noTestCommand({ settingsIn: "x.yml" }).hint,
  ]).toEqual([
    expect.stringMatching(/^Give the task `commands/),
    expect.stringMatching(/^Give x.yml `commands/),
    "Give x.yml `commands: { test: … }`.",
  ]);
});

test.each([
  ["ci/", "a/ci/x", true],
  ["./ci", "a/ci/x", false],
  ["*.js", "A.JS", false],
])("the pattern %s on %s gives %s", (pattern, path, matches) => {
  expect(pathMatcher([pattern])(path)).toBe(matches);
});
