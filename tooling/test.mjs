// `npm test`: installs, builds and runs all tests. With a filter, only those files among the packages' tests.
// With `--parity`, only the contract tests, which take a filter too.
import { INSTALL, pnpm } from "./pnpm.mjs";

const parityOnly = process.argv[2] === "--parity";
const filters = process.argv.slice(parityOnly ? 3 : 2);

pnpm(INSTALL);
pnpm(["run", "build"]);
if (!parityOnly) pnpm(["exec", "vitest", "run", ...filters]);
if (parityOnly || filters.length === 0) pnpm(["exec", "node", "apps/contract-tests/run.mjs", ...filters]);
