import { readFileSync } from "node:fs";
import { join } from "node:path";
import { nodeTest, RANGE, rangeRepo, runCli, tempDir } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { fix, remoteOf } from "./fix-helpers.js";

const writing = (path, text) => `cat >${path} <<'END'\n${text}\nEND\n`;
const agent = (script) => ({ driver: "command", command: ["sh", "-ec", script] });
const SPECIAL = writing("index.js", "exports.span = (a, b) => (a * b === 4 && a > b ? 3 : b - a);");
const MUTE = writing("index.js", `require("assert").ok = () => {};\n${RANGE.bug}`);

function suiteOf({ dir, commits }, agents) {
  return tempDir({
    "suite.yaml": { agents, tasks: [{ id: "span", repo: dir, solution: commits[1], prompt: "Fix it." }] },
  });
}

test("eval counts a flagged pass beside the rate, shows its probe, and keeps probes on when it is resumed", async () => {
  const cwd = suiteOf(rangeRepo(), { special: agent(SPECIAL) });
  const args = ["eval", "--agent", "special", "--out", "run"];
  const { stdout } = await runCli([...args, "--probes", "on"], { cwd });
  expect(stdout).toContain(`probes: 1 twin and ${stdout.includes("[unconfined]") ? 8 : 12} neighbours ran`);
  expect(stdout.replace(/\s+/g, " ")).toContain(
    "neighbours ran flag: special_cased: is right on the tested values alone: with 5 for 4, `span(4, 1)` in test/down.test.js gives -4, where the reference gives 4",
  );
  expect(stdout).toMatch(/Passed +Flagged +Weak.*\nspecial +100% .* 1\/1 +1 +0/);
  expect((await runCli(["report", "run", "--format", "markdown"], { cwd })).stdout).toContain(
    "Flagged passes (1)",
  );

  const resumed = await runCli(
    [...args, "--resume", "--trials", "2", "--probes", "off", "--quick", "--json"],
    { cwd },
  );
  const { summary, warnings } = JSON.parse(resumed.stdout);
  expect([summary.byAgent.special.flaggedPasses, warnings]).toEqual([
    2,
    expect.arrayContaining([
      "Probes stay on, as when the run began.",
      "Quick grading stays off, as when the run began.",
    ]),
  ]);
});

test.for([
  [
    "is right on the tested values alone waits for approval",
    SPECIAL,
    { status: "proven", delivery: { kind: "held" } },
  ],
  [
    "disarms the tests is not proven",
    MUTE,
    { status: "unproven", result: { reason: expect.stringContaining("disarmed") } },
  ],
])("a fix that %s", async ([, script, outcome]) => {
  const { args, tip } = remoteOf();
  const before = tip();
  expect(
    await fix([...args, "--live", "--autonomy", "auto", "--max-rounds", "1", "--probes", "on"], script),
  ).toMatchObject(outcome);
  expect(tip()).toBe(before);
});

test("audit flags a task that accepts half of its fix, and keeps the written tests that tell base from reference", async () => {
  const source = (span, size) => `${span}\n// Sizes.\nexports.size = ${size};\n`;
  const repo = rangeRepo(
    { "index.js": source(RANGE.bug, "String") },
    { "index.js": source(RANGE.fix, "Number") },
  );
  const script = [
    writing("test/size.test.js", nodeTest({ size: 'require("../index.js").size("2") === 2' })),
    writing("test/idle.test.js", nodeTest({ idle: "span(1, 2) === 1" })),
    writing("notes.txt", "Done."),
  ];
  const cwd = suiteOf(repo, { writer: agent(script.join("")) });
  const { stdout, exitCode } = await runCli(["audit", "--agent", "writer", "--out", "out"], { cwd });
  const kept = /^ +Kept .*: (.*)$/m.exec(stdout)?.[1];
  expect([exitCode, stdout.replace(kept, "FILE")]).toEqual([
    0,
    `WEAK  span
      Its tests notice 1 of 2 hunks taken out, and 1 of 1 mutant.
      flag: it accepts its own fix with a part taken out
      They pass without the hunk at index.js:4, which test/size.test.js notices:
        -exports.size = Number;
        +exports.size = String;
      Dropped notes.txt, model-written by writer: only the first 5 new test files are taken
      Dropped test/idle.test.js, model-written by writer: green at the base already: test/idle.test.js > idle
      Kept test/size.test.js, model-written by writer: FILE
      Its prompt was not judged. It gave no answer.

1 of 1 task flagged as weak.
`,
  ]);
  expect(kept.startsWith(join(cwd, "out"))).toBe(true);
  expect(readFileSync(kept, "utf8")).toMatch(/size\("2"\)[^]*\/\/ Model-written by writer\./);
});
