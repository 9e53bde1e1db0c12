import { join } from "node:path";
import { openAttemptLog } from "@patchproof/attempt-log";
import { makeRepo, tempDir } from "@patchproof/test-kit";
import { tempClone } from "@patchproof/workspace-temp-clone";
import { expect, onTestFinished, test, vi } from "vitest";
import { invokeDriver, noopDriver, referenceDriver } from "../src/index.js";

async function invoke(driver, more = {}) {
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
    referencePatch: await repository.diff(commits[0], commits[1]),
  };
  const result = await invokeDriver({ driver, task, mode: "dry_run", log, ...more });
  return { result, events: events.slice(1), content: String(await workspace.readFile("f")) };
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
