// Runs these tests with an empty environment and a new HOME, so that no key or login on the machine can be
// used. With PATCHPROOF_TEST_ALL=1 they also run in a network namespace that has only loopback.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const { PATH, TMPDIR, NO_COLOR, PATCHPROOF_TEST_ALL } = process.env;
const vitest = [
  process.execPath,
  join(import.meta.dirname, "../../node_modules/vitest/vitest.mjs"),
  "run",
  ...process.argv.slice(2),
];
const unshare = ["unshare", "--net", ...(process.getuid() === 0 ? [] : ["--map-root-user"])];
const [program, ...args] =
  PATCHPROOF_TEST_ALL === "1"
    ? [...unshare, "sh", "-ec", 'ip link set lo up; exec "$@"', "sh", ...vitest]
    : vitest;

const HOME = mkdtempSync(join(tmpdir(), "pp-test-home-"));
const env = { PATH, TMPDIR, NO_COLOR, PATCHPROOF_TEST_ALL, HOME };
const { status, error } = spawnSync(program, args, { cwd: import.meta.dirname, env, stdio: "inherit" });
rmSync(HOME, { recursive: true, force: true });
if (error) console.error(error.message);
process.exitCode = status ?? 1;
