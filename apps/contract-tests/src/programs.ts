import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { join } from "node:path";

export const APP_DIR = join(import.meta.dirname, "..");
const installed = (path: string): string => realpathSync(join(APP_DIR, "node_modules", path));

const GEMINI = [process.execPath, installed("@google/gemini-cli/bundle/gemini.js")];

const PLATFORM = `${process.platform}-${process.arch}`;

/** Qwen Code needs a later Node than this project, so .ci/tools installs both. */
const QWEN = "command -v patchproof-test-later-node && command -v patchproof-test-qwen";
const qwen = spawnSync("sh", ["-c", QWEN], { encoding: "utf8" }).stdout.split("\n").filter(Boolean);

/** The pinned programs, by absolute path, so that none that is on the machine can stand in. */
export const PROGRAMS = {
  // Its install script, which is not run, would only link to this.
  claude: [join(installed("@anthropic-ai/claude-code"), `../claude-code-${PLATFORM}/claude`)],
  copilot: [realpathSync(join(installed("@github/copilot"), `../copilot-${PLATFORM}/copilot`))],
  opencode: [installed(`opencode-${PLATFORM}/bin/opencode`)],
  qwen: qwen.map((path) => realpathSync(path)),
  codex: [process.execPath, installed("@openai/codex/bin/codex.js")],
  gemini: GEMINI,
  // It takes seconds to start, and its driver would start it twice for each test.
  geminiOfKnownVersion: [
    "/bin/sh",
    "-c",
    '[ "$2" != --version ] || exec echo 0.0; exec "$0" "$@"',
    ...GEMINI,
  ],
  minimal: [process.execPath, join(APP_DIR, "minimal-agent.mjs")],
};

/** What a driver's tests take that `npm test` does not install. */
export const NEEDS: Partial<Record<string, string>> = { opencode: "command -v rg", "qwen-code": QWEN };
