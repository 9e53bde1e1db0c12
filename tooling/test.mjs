// `npm test`: installs, builds and runs the tests of each package that a change can have affected.
// With a filter, it runs those files among the packages' tests. With `--parity`, the contract tests, which take a filter too.
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { INSTALL, pnpm, root } from "./pnpm.mjs";

const SUMMARIES = join(root, ".turbo/runs");

const parityOnly = process.argv[2] === "--parity";
const filters = process.argv.slice(parityOnly ? 3 : 2);

pnpm(INSTALL);
pnpm(["run", "build"]);
if (parityOnly) pnpm(["exec", "node", "apps/contract-tests/run.mjs", ...filters]);
else if (filters.length > 0) pnpm(["exec", "vitest", "run", ...filters]);
else {
  rmSync(SUMMARIES, { recursive: true, force: true });
  process.on("exit", repeatFailures);
  // Each package uses every core, but also waits a good deal, which the others make use of.
  pnpm([
    "exec",
    "turbo",
    "run",
    "test",
    "--concurrency=3",
    "--continue",
    "--log-order=grouped",
    "--summarize",
  ]);
}

/** The packages that pass print thousands of lines, so what failed is said again at the end. */
function repeatFailures() {
  for (const file of existsSync(SUMMARIES) ? readdirSync(SUMMARIES) : []) {
    const { tasks } = JSON.parse(readFileSync(join(SUMMARIES, file), "utf8"));
    for (const { taskId, logFile } of tasks.filter(({ execution }) => execution?.exitCode)) {
      const log = readFileSync(join(root, logFile), "utf8");
      console.error(
        `\n${taskId} failed:\n${log.slice(Math.max(0, log.search(/^.*Failed (Suites|Tests) \d/m)))}`,
      );
    }
  }
}
