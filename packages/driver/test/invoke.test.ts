import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openAttemptLog } from "@patchproof/attempt-log";
import { isRunning, makeRepo, tempDir } from "@patchproof/test-kit";
import { tempClone } from "@patchproof/workspace-temp-clone";
import { expect, onTestFinished, test, vi } from "vitest";
import { invokeDriver, noopDriver, referenceDriver } from "../src/index.js";

async function invoke(driver, { limits, ...more } = {}) {
  const { dir, commits } = makeRepo({ f: "bug" }, { f: "fix" });
  const repository = await tempClone().open(dir);
  onTestFinished(async () => expect(await repository.dispose()).toEqual({ removed: true }));
  const workspace = await repository.createWorkspace(commits[0]);
  const events: string[] = [];
  const log = openAttemptLog(join(tempDir(), "log"), {
    attemptId: "a",
    mode: "live",
    onEvent: ({ type, mode }) => events.push(`${type} ${mode}`),
  });
  const task = {
    workspace,
    prompt: "Fix it.",
    limits,
    referencePatch: await repository.diff(commits[0], commits[1]),
  };
  const warnings: string[] = [];
  const onWarning = (text) => warnings.push(text);
  const result = await invokeDriver({ driver, task, mode: "dry_run", log, onWarning, ...more });
  return { result, warnings, events: events.slice(1), content: String(await workspace.readFile("f")) };
}

test("the controls", async () => {
  expect(await invoke(referenceDriver)).toMatchObject({
    result: { stopReason: "completed" },
    content: "fix",
  });
  expect(await invoke(noopDriver)).toMatchObject({ result: { stopReason: "completed" }, content: "bug" });
});

test.each([{ mode: "paused" }, { mode: "unknown" }, { signal: AbortSignal.abort() }])(
  "nothing starts with %j",
  async (more) => {
    expect(await invoke(referenceDriver, more)).toMatchObject({
      result: { stopReason: "cancelled" },
      content: "bug",
      events: [expect.stringMatching(/^note/)],
    });
  },
);

test("a driver gets the default limits and no reference, and its events are logged", async () => {
  const run = vi.fn(
    (_, { emit }) => (
      emit({ type: "message", text: "hi" }),
      Promise.resolve({ stopReason: "completed", summary: "" })
    ),
  );
  expect((await invoke({ name: "mine", run })).events).toEqual([
    "agent_started dry_run",
    "message dry_run",
    "agent_stopped dry_run",
  ]);
  expect(run.mock.calls[0]?.[0]).toMatchObject({ limits: { maxTurns: 24 }, referencePatch: undefined });
});

test("what a driver throws is a crash, with secrets redacted", async () => {
  vi.stubEnv("SOME_TOKEN", "0123456789");
  onTestFinished(() => void vi.unstubAllEnvs());
  const { result } = await invoke({ name: "mine", run: () => Promise.reject(new Error("bad 0123456789")) });
  expect(result).toEqual({ stopReason: "crash", summary: "bad [redacted]" });
});

test.each([
  [() => undefined, "has to return"],
  [() => ({ stopReason: "completed", summary: "", cost: 0.5 }), "at cost"],
  [(_, { emit }) => emit({ type: "message" }), "no valid event"],
])("what a driver gives is checked before it is stored: %#", async (run, summary) => {
  expect(await invoke({ name: "own", run })).toMatchObject({
    result: { stopReason: "crash", summary: expect.stringContaining(summary) },
    events: ["agent_started dry_run", "agent_stopped dry_run"],
  });
});

const DONE = { stopReason: "completed", summary: "" };

test("a key that is not read gets a warning, and the work still counts", async () => {
  const tokens = { input: 2, cached: 0, output: 1 };
  const run = () => ({ ...DONE, costUsd: 0.5, tokens: { ...tokens, reasoning: 1 }, unset: undefined });
  const { result, warnings, events } = await invoke({ name: "own", run });
  expect(result).toEqual({ ...DONE, tokens });
  expect(warnings).toEqual([expect.stringMatching(/`costUsd`, `tokens.reasoning`, which.*`cost: { usd/)]);
  expect(events).toContain("note dry_run");
});

test("files that cannot be laid out are not the agent's failure", async () => {
  const { result } = await invoke(noopDriver, { files: { ".git": "" } });
  expect(result).toMatchObject({ stopReason: "not_installed", summary: expect.stringContaining("folder") });
});

test.each([
  ["completed", "time_limit"],
  ["rate_limit", "rate_limit"],
])("a driver's command is ended at the time limit, and its %s is then %s", async (claimed, stopReason) => {
  async function run({ workspace }) {
    await workspace.exec(["sleep", "600"]);
    return { stopReason: claimed, summary: "", cost: { usd: 1, estimated: false } };
  }
  expect(await invoke({ name: "own", run }, { limits: { timeoutMs: 50 } })).toMatchObject({
    result: { stopReason, cost: { usd: 1 } },
    warnings: [],
  });
});

test.each([
  ["the time limit", "time_limit"],
  ["a cancellation", "cancelled"],
])("a driver that never returns is cut off from its workspace after %s", async (_, stopReason) => {
  const controller = new AbortController();
  let lent;
  async function run({ workspace }) {
    lent = workspace;
    if (stopReason === "cancelled") controller.abort();
    for (;;) await workspace.exec({ shell: "echo $$ >f; exec sleep 600" });
  }
  const more = { signal: controller.signal, limits: { timeoutMs: 50 } };
  const { result, warnings, content } = await invoke({ name: "own", run }, more);
  expect(result.stopReason).toBe(stopReason);
  expect(warnings).toEqual([expect.stringContaining("own did not return")]);
  expect(content).toMatch(/^\d+\n$/);
  expect(isRunning(Number(content))).toBe(false);
  expect(await Promise.race([lent.readFile("f"), sleep(100, "no answer")])).toBe("no answer");
});
