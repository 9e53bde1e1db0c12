// `npm test`: installs, builds and runs the tests of each package that a change can have affected.
// With a filter, it runs those files among the packages' tests. With `--parity`, the contract tests, which take a filter too.
import { INSTALL, pnpm } from "./pnpm.mjs";

const parityOnly = process.argv[2] === "--parity";
const filters = process.argv.slice(parityOnly ? 3 : 2);

pnpm(INSTALL);
pnpm(["run", "build"]);
if (parityOnly) pnpm(["exec", "node", "apps/contract-tests/run.mjs", ...filters]);
else if (filters.length > 0) pnpm(["exec", "vitest", "run", ...filters]);
// Each package uses every core, but also waits a good deal, which the others make use of.
else pnpm(["exec", "turbo", "run", "test", "--concurrency=3", "--continue", "--log-order=grouped"]);
