// `npm run bench`: installs, builds and runs the benchmarks.
import { INSTALL, pnpm } from "./pnpm.mjs";

pnpm(INSTALL);
pnpm(["run", "build"]);
await import("./bench/run.mjs");
