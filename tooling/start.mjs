// `npm start [-- ARGS]`: installs what the CLI needs, builds it and runs it; with no arguments, the demo.
import { buildCli } from "./pnpm.mjs";

console.error("Installing and building patchproof…");
buildCli();

// npm runs scripts in the repository root, but the user's paths start where they typed the command.
process.chdir(process.env.INIT_CWD ?? ".");
if (process.argv.length === 2) process.argv.push("demo");
await import("../apps/cli/dist/main.js");
