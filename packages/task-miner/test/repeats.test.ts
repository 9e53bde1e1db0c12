import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadSuite } from "@patchproof/suite";
import { git, makeRepo, tempDir, writeFiles } from "@patchproof/test-kit";
import { tempClone } from "@patchproof/workspace-temp-clone";
import { expect, test } from "vitest";
import { mine } from "../src/index.js";
import { marksOf } from "../src/marks.js";
import { groupByChange } from "../src/repeats.js";

const [FIRST, SECOND] = ["a".repeat(40), "b".repeat(40)];
const diff = (path, hunk) => ({
  bytes: Buffer.from(`diff --git a/${path} b/${path}\n--- a/${path}\n+++ b/${path}\n@@ -1 +1 @@ ${hunk}\n`),
  changes: [{ path }],
});
const FIX = { message: "Mend span", path: "a.js", code: "span\n if\n-b - a\n+abs(b - a)", tests: "\n+down" };
const marks = (commit, { message, path, code, tests }) =>
  marksOf({ commit, message }, diff(path, code), diff("a.test.js", tests));
const [ELSEWHERE, OTHER_CODE] = ["width\n else\n-b - a\n+abs(b - a)", "span\n if\n-b - a\n+max(a, b)"];
const OTHER = { message: "Other", code: OTHER_CODE, tests: "\n+up" };

test.each([
  ["picked onto other surroundings", { message: "Port", code: ELSEWHERE }, true],
  ["picked after a rename", { message: "Port", path: "b.js" }, true],
  ["indented anew", { message: "Port", code: "x\n-\tb - a\r\n+\tabs(b-a)\r" }, true],
  ["made again with other tests", { message: "Again", tests: "\n+up" }, true],
  ["ported with other tests", { message: "Mend span (#17)", code: ELSEWHERE, tests: "\n+up" }, true],
  ["ported with other code", { message: 'Reland "Mend span" (#3)', code: OTHER_CODE }, true],
  ["undone by hand", { message: "Undo", code: "span\n if\n-abs(b - a)\n+b - a", tests: "\n-down" }, true],
  ["picked with conflicts", { ...OTHER, message: `Port\n\n(cherry picked from commit ${FIRST})` }, true],
  ["reverted with conflicts", { ...OTHER, message: `Revert "x"\n\nThis reverts commit ${FIRST}.` }, true],
  ["replaced by a better one", { ...OTHER, message: `Better\n\nThis reverts commit ${FIRST}.` }, false],
  ["with its lines in another function", { ...OTHER, code: ELSEWHERE }, false],
  ["with its lines and subject in another file", { path: "b.js", tests: "\n+up" }, false],
  ["with only its subject", { ...OTHER, message: FIX.message }, false],
  ["with only its tests", { ...OTHER, tests: FIX.tests }, false],
])("whether a fix %s is the same change", (_, other, same) => {
  const first = marks(FIRST, FIX);
  expect(marks(SECOND, { ...FIX, ...other }).some((mark) => first.includes(mark))).toBe(same);
});

test("the newest change is tried first, by its original, and by a revert only when nothing else is left", () => {
  const found = [
    ['Revert "Revert "A""', "x"],
    ["B", "z"],
    ["A, ported", "x", "y"],
    ["A", "y"],
    ['Revert "A"', "x"],
  ].map(([message, ...shared]) => ({ entry: { message }, marks: [message, ...shared] }));
  expect(groupByChange(found).map((group) => group.map(({ entry }) => entry.message))).toEqual([
    ["A", "A, ported", 'Revert "Revert "A""', 'Revert "A"'],
    ["B"],
  ]);
});

test("a fix that is reverted and picked again is one task, in one run or several, whatever is left of the log", async () => {
  const state = (n) => ({ "index.js": `${n}\n`, "test/a.test.js": `${n}\n` });
  const { dir, commits } = makeRepo({ "package.json": { name: "p" }, ...state(1) }, state(2), state(3));
  const fix = commits[2];
  const again = () => {
    git(dir, "revert", "--no-edit", "HEAD");
    git(dir, "cherry-pick", fix);
  };
  const out = join(tempDir(), "s.yaml");
  const run = (limit) =>
    mine({
      repos: [{ name: "r", source: dir }],
      out,
      limit,
      maxTasks: 1,
      commands: { install: "", test: "cmp index.js test/a.test.js" },
      executor: tempClone(),
      offline: true,
      concurrency: 1,
    });
  const repeats = ({ funnels }) =>
    funnels[0].rejections.filter(({ kind }) => kind === "not_a_task").map(({ count }) => count);

  again();
  const first = await run(4);
  expect(first.funnels).toMatchObject([{ candidates: 4, valid: 1, untried: 1 }]);
  expect(first.funnels[0].rejections.map(({ reason }) => reason)).toEqual([
    "repeats the change of another task",
    "reverts the change of another task",
  ]);

  const [log, suite] = [join(first.logDir, "commits.jsonl"), readFileSync(out, "utf8")];
  const losses = [
    () => writeFileSync(out, "tasks: []\n"),
    () => writeFileSync(log, readFileSync(log, "utf8").replace(/,"marks":\[.*?\]/, "")),
    () => {
      rmSync(first.logDir, { recursive: true });
      writeFileSync(out, suite);
    },
  ];
  for (const lose of losses) {
    lose();
    again();
    expect(repeats(await run(2))).toEqual([1, 1]);
  }
  expect((await loadSuite(out)).tasks).toMatchObject([{ solution: fix }]);
});

test("a merge that is a task stands for its branch when a later run finds a candidate there", async () => {
  const { dir } = makeRepo({ "package.json": { name: "p" }, "index.js": "1", "test/a.test.js": "1" });
  git(dir, "checkout", "-b", "side");
  for (const files of [
    { "index.js": "2", "test/a.test.js": "2" },
    { "index.js": "3" },
    { "test/a.test.js": "3" },
  ]) {
    writeFiles(dir, files);
    git(dir, "commit", "-am", JSON.stringify(files));
  }
  git(dir, "checkout", "main");
  git(dir, "merge", "--no-ff", "side");
  const request = {
    repos: [{ name: "r", source: dir }],
    out: join(tempDir(), "s.yaml"),
    commands: { install: "", test: "cmp index.js test/a.test.js" },
    executor: tempClone(),
    offline: true,
  };
  await mine({ ...request, limit: 1 });
  expect((await mine(request)).funnels).toMatchObject([{ candidates: 2, valid: 1 }]);
});
