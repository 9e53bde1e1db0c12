import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openAttemptLog } from "@patchproof/attempt-log";
import { invokeDriver } from "@patchproof/driver";
import { git, tempDir } from "@patchproof/test-kit";
import { tempClone } from "@patchproof/workspace-temp-clone";
import { afterEach, beforeAll } from "vitest";

// Making a workspace takes longer than a scripted agent does, so a file's tests share one, which is emptied after each.
let workspace;

beforeAll(async () => {
  const dir = mkdtempSync(join(tmpdir(), "pp-test-"));
  git(dir, "init");
  git(dir, "commit", "--allow-empty", "-m", "Empty");
  const repository = await tempClone().open(dir);
  workspace = await repository.createWorkspace(git(dir, "rev-parse", "HEAD"));
  return async () => {
    await repository.dispose();
    rmSync(dir, { recursive: true });
  };
});

afterEach(() => {
  for (const dir of [workspace.root, workspace.home])
    for (const name of readdirSync(dir)) if (name !== ".git") rmSync(join(dir, name), { recursive: true });
});

/** Runs a driver in a real workspace. `events` are the agent's own, and `read` gives a file that it left. */
export async function invoke(driver, { limits = {}, files = {} } = {}) {
  const logged = [];
  const log = openAttemptLog(join(tempDir(), "log"), {
    attemptId: "a",
    mode: "dry_run",
    onEvent: (event) => logged.push(event),
  });
  const task = { workspace, prompt: "Fix it.", limits: { timeoutMs: 60_000, ...limits } };
  const result = await invokeDriver({ driver, task, files, mode: "dry_run", log });
  return {
    result,
    events: logged.filter(({ type }) => /^(message|tool_)/.test(type)),
    root: workspace.root,
    read: async (path) => (await workspace.readFile(path))?.toString(),
  };
}
