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
export async function invoke(driver, { limits = {}, files = {}, prompt = "Fix it." } = {}) {
  const logged = [];
  const log = openAttemptLog(join(tempDir(), "log"), {
    attemptId: "a",
    mode: "dry_run",
    onEvent: (event) => logged.push(event),
  });
  const task = { workspace, prompt, limits: { timeoutMs: 60_000, ...limits } };
  const warnings = [];
  const onWarning = (text) => warnings.push(text);
  const result = await invokeDriver({ driver, task, files, mode: "dry_run", log, onWarning });
  return {
    result,
    warnings,
    events: logged.filter(({ type }) => /^(message|tool_)/.test(type)),
    root: workspace.root,
    read: async (path) => (await workspace.readFile(path))?.toString(),
  };
}

/** Prints each object as a line of JSON, and runs each string as shell text. */
export function script(steps) {
  const lines = steps.map((step) =>
    typeof step === "string" ? step : `cat <<'EOF'\n${JSON.stringify(step)}\nEOF`,
  );
  return ["sh", "-c", `[ "$1" != --version ] || exec echo 1.2.3\n${lines.join("\n")}`, "agent"];
}

/** A step after which the program does not end unless it is stopped. */
export const HANG = "exec sleep 600";

/** A step that leaves its prompt, its arguments and its variables in files. */
export const TELL = String.raw`cat >prompt; printf '%s\n' "$@" >args; env >env`;

/** A step that writes these objects to a file, one a line. */
export const record = (path, ...lines) =>
  `mkdir -p "$(dirname ${path})"; cat >${path} <<'EOF'\n${lines.map((line) => JSON.stringify(line)).join("\n")}\nEOF`;
