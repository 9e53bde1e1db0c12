import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
const { packageManager } = JSON.parse(readFileSync(`${root}/package.json`, "utf8"));

/** Runs the pinned pnpm through npx, so that only Node and npm are needed. Exits when it fails. */
export function pnpm(args, stdio = "inherit") {
  const { status, error, stdout, stderr } = spawnSync("npx", ["--yes", packageManager, ...args], {
    cwd: root,
    stdio,
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" },
  });
  if (status === 0) return;
  for (const text of [stdout, stderr, error?.message]) if (text) process.stderr.write(text);
  process.exit(status ?? 1);
}

export const INSTALL = [
  "install",
  "--frozen-lockfile",
  "--ignore-scripts",
  "--config.confirmModulesPurge=false",
];

/** Installs only what the CLI needs, and builds it. */
export function buildCli() {
  pnpm([...INSTALL, "--filter", "@patchproof/cli..."], "pipe");
  pnpm(["--filter", "@patchproof/cli", "run", "build"], "pipe");
}
