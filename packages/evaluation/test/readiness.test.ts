import { readdirSync } from "node:fs";
import { makeRepo, RANGE, rangeRepo, tempDir, writeFiles } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { evaluate, taskOf, UNCONFINED } from "./helpers.js";

test("each task is judged by itself, and none of its code runs", async () => {
  const marks = tempDir();
  const touch = `touch ${marks}/ran`;
  const policy = (text) => rangeRepo({ ".patchproof.yml": text });
  const pausedLater = rangeRepo({}, { ".patchproof.yml": "paused: true" });
  writeFiles(pausedLater.dir, { ".patchproof.yml": "enabled: false" });
  const cases = {
    ready: [
      rangeRepo({ "package.json": { scripts: { preinstall: touch, build: touch, test: touch } } }),
      "passed",
    ],
    "policy from the base": [pausedLater, "passed"],
    "live is not granted": [policy("mode: live"), "passed"],
    "commands from the policy": [makeRepo({ ".patchproof.yml": "commands: { test: ./check }" }), "passed"],
    "opted out": [policy("enabled: false"), "execution_gap task"],
    paused: [policy("paused: true"), "execution_gap task"],
    malformed: [policy("blockedPath: [a]"), "execution_gap task"],
    "no tests": [rangeRepo({ "package.json": {} }), "execution_gap task"],
    "no stack": [makeRepo({ "a.c": "" }), "stack_detection_gap task"],
    "no such tool": [policy("instructions: Always run `make check`."), "harness_assumption task"],
    "no such script": [policy("commands: { build: npm run dist }"), "harness_assumption task"],
    "blocked solution": [policy("blockedPaths: '*.js'"), "invalid_task task"],
    "only tests": [rangeRepo({}, { "index.js": RANGE.bug }), "invalid_task task"],
    "no commits": [makeRepo(), "clone_setup environment"],
    "no repository": [{ dir: tempDir(), commits: [] }, "clone_setup environment"],
  };
  const { verdicts, results } = await evaluate(
    Object.entries(cases).map(([id, [repo]]) => taskOf(repo, { id })),
    {},
    UNCONFINED,
  );
  expect(verdicts).toEqual(
    Object.fromEntries(Object.entries(cases).map(([id, [, verdict]]) => [id, verdict])),
  );
  expect(Object.keys(cases).filter((id) => results[id]?.mode !== "dry_run")).toEqual([
    "opted out",
    "paused",
    "malformed",
  ]);
  expect(results.malformed?.reason).toContain(".patchproof.yml:1:1: blockedPath is not a known key");
  expect(readdirSync(marks)).toEqual([]);
});

test("a manifest asks for a test command only where it says so, and doubts are warnings", async () => {
  const [lax, strict, hinted] = [
    makeRepo({ "package.json": {} }),
    makeRepo({ "package.json": {} }),
    rangeRepo(),
  ];
  const repos = [
    lax.dir,
    { repoFullName: strict.dir, requireTestCommand: true },
    { repoFullName: hinted.dir, stackHint: "python" },
  ];
  const { verdicts, warnings } = await evaluate(
    [taskOf(hinted, { prompt: "Make `npm run lint` pass." })],
    {},
    { repos },
  );
  expect(verdicts).toEqual({
    t: "passed",
    [lax.dir]: "passed",
    [strict.dir]: "execution_gap task",
    [hinted.dir]: "passed",
  });
  expect(warnings.join("\n")).toMatch(/no "lint" script.*no test command.*hint is "python"/s);
});

test("a repository that the settings pause is not even opened", async () => {
  const { results } = await evaluate(
    [{ id: "t", repo: "./gone", prompt: "p" }],
    { a: "true" },
    { repositories: { gone: { mode: "paused" } } },
  );
  expect(results.a).toMatchObject({ mode: "paused", category: "execution_gap" });
});
