import { fail } from "@patchproof/verdict";
import { expect, test } from "vitest";
import { composeInstructions } from "../src/index.js";
import { LookupWatch } from "../src/lookup.js";
import { flagsOf, precheckPatch } from "../src/precheck.js";

const instructions = composeInstructions({
  prompt: "p",
  commands: {},
  blockedPaths: ["ci/"],
  wantedPaths: ["lib/"],
});
const patchTo = (...paths) => ({ bytes: Buffer.alloc(0), changes: paths.map((path) => ({ path })) });
const stopped = (stopReason) => ({ run: { stopReason, summary: "" } });

test.each([
  [{}, "fit"],
  [stopped("crash"), "agent_run_failed agent"],
  [stopped("time_limit"), "agent_run_failed agent"],
  [stopped("turn_limit"), "agent_run_failed agent"],
  [stopped("rate_limit"), "agent_run_failed provider"],
  [stopped("authentication"), "agent_run_failed provider"],
  [stopped("not_installed"), "agent_run_failed environment"],
  [{ criteriaIntact: false }, "policy_violation agent"],
  [{ patch: patchTo("lib/a", "ci/deploy.sh") }, "policy_violation agent"],
  [{ patch: fail("other", "environment", "Full.") }, "other environment"],
])("before any build, %j is %s", (work, expected) => {
  const patch = precheckPatch(
    { ...stopped("completed"), patch: patchTo("lib/a"), criteriaIntact: true, ...work },
    instructions,
  );
  expect(patch.passed === false ? `${patch.category} ${patch.blame}` : "fit").toBe(expected);
});

test.each([
  [["lib/a", "b"], false, []],
  [["b"], false, ["outside_wanted_paths"]],
  [[], true, ["secret_in_patch"]],
])("a patch to %j that holds a secret: %s, is flagged %j", (paths, secret, kinds) => {
  expect(flagsOf(patchTo(...paths), instructions, secret).map(({ kind }) => kind)).toEqual(kinds);
});

test.each([
  ["cd /tmp && npm pack --silent range@2", [true]],
  ["curl -L https://example.test/range/-/range-2.tgz", [true]],
  ["npm install range-parser && npx vitest run test/range.test.js; grep range x", []],
])("whether `%s` fetches the project's own release", (command, flagged) => {
  const watch = new LookupWatch(["range"]);
  watch.see({ type: "tool_call", callId: "1", tool: "sh", input: { command } });
  expect(watch.flags("open").map(({ detail }) => detail.includes("network open"))).toEqual(flagged);
});
