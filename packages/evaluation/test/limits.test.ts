import { makeRepo } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { evaluate, taskOf } from "./helpers.js";

test("a patch or a test report beyond 256 MiB fails its attempt, and no other", async () => {
  const report = (answer) => `echo '1..1' >r.tap; echo '${answer} 1 - a' >>r.tap`;
  const repo = makeRepo({ "make.sh": report("not ok") }, { "make.sh": report("ok") });
  const { verdicts, results } = await evaluate(
    [taskOf(repo, { commands: { test: ". ./make.sh", report: "r.tap" }, testPaths: "!make.sh" })],
    {
      patch: `yes ${"x".repeat(1000)} | head -c 270000000 >big`,
      report: "echo 'dd if=/dev/null of=r.tap bs=1048576 seek=300' >make.sh",
      reference: { driver: "reference" },
    },
  );
  expect(verdicts).toEqual({ patch: "other agent", report: "test_failed agent", reference: "passed" });
  for (const name of ["patch", "report"]) expect(results[name]?.reason).toMatch(/than 256 MiB/);
});
