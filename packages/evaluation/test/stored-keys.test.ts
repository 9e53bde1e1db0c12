// Results carry these fingerprints. If one changes, users pay for their attempts again when they resume a run.
import { fixedRepo } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { evaluate, taskOf } from "./helpers.js";

const commands = { test: "grep -q 42 answer" };
const repo = () => fixedRepo({ answer: "41" }, { answer: "42" });
const column = (table, at) => Object.fromEntries(Object.entries(table).map(([name, row]) => [name, row[at]]));
const pick = (results, key) =>
  Object.fromEntries(Object.entries(results).map(([name, each]) => [name, each[key]]));

const TASKS = {
  plain: [{}, "495d5bdb1ab3c466"],
  "what does not bear on a result": [{ flags: ["thin_prompt: x"], installEnv: ["X"] }, "495d5bdb1ab3c466"],
  "no solution": [{ solution: undefined }, "245d0768c899474c"],
  prompt: [{ prompt: "Another é." }, "5de36ca68f589523"],
  criteria: [{ criteria: ["Stays small."] }, "43bcaa59cbaf28c0"],
  commands: [{ commands: { ...commands, install: "", build: "true", report: "r.tap" } }, "f87fad65e04a0fb4"],
  stack: [{ stack: "custom" }, "5243643aee6dbfd3"],
  testPaths: [{ testPaths: ["checks/**"] }, "c29a6a26c85957c3"],
  network: [{ network: true }, "ecd5211d5e8ba5a2"],
};

test("a task's fingerprint", async () => {
  const made = repo();
  const { results } = await evaluate(
    Object.entries(TASKS).map(([id, [keys]]) => taskOf(made, { id, commands, ...keys })),
  );
  expect(pick(results, "taskFingerprint")).toEqual(column(TASKS, 1));
});

const AGENTS = {
  control: [{ driver: "noop" }, "f477284b9e10183c"],
  limits: [{ driver: "noop", maxTurns: 3, agentTimeout: "1m", idleTimeout: "10s" }, "2f434b6f67b531cf"],
  pacing: [{ driver: "noop", retries: 1, retryDelay: "1s", concurrency: 1 }, "f477284b9e10183c"],
  files: [{ driver: "noop", files: { "AGENTS.md": { content: "Use tabs." } } }, "f781ed7b6adfb447"],
  command: [{ driver: "command", command: ["true"], env: { B: "b", A: "a" } }, "b592324ebe423799"],
  extended: [{ extends: "command", args: ["x"] }, "8f9fa80b7604d756"],
};

test("an attempt's fingerprint", async () => {
  const { results } = await evaluate([taskOf(repo(), { commands })], column(AGENTS, 0), { maxRounds: 2 });
  expect(pick(results, "fingerprint")).toEqual(column(AGENTS, 1));
});
