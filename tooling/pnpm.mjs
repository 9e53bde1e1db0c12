import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
const { packageManager } = JSON.parse(readFileSync(`${root}/package.json`, "utf8"));
const OPTIONS = { cwd: root, env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" } };

/** Runs the pinned pnpm through npx, so that only Node and npm are needed. Exits when it fails. */
export function pnpm(args, stdio = "inherit") {
  const { status, error, stdout, stderr } = spawnSync("npx", ["--yes", packageManager, ...args], {
    ...OPTIONS,
    stdio,
  });
  if (status === 0) return;
  for (const text of [stdout, stderr, error?.message]) if (text) process.stderr.write(text);
  process.exit(status ?? 1);
}

/** As `pnpm`, for commands that run side by side. Tells whether it succeeded. */
export async function startPnpm(args) {
  const [status] = await once(
    spawn("npx", ["--yes", packageManager, ...args], { ...OPTIONS, stdio: "inherit" }),
    "exit",
  );
  return status === 0;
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
