// `npm test [-- FILTER]`: installs, builds and runs the tests.
import { INSTALL, pnpm } from "./pnpm.mjs";

pnpm(INSTALL);
pnpm(["run", "build"]);
pnpm(["exec", "vitest", "run", ...process.argv.slice(2)]);
