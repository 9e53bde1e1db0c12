#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { EXIT } from "./exit-codes.js";
import { printError, printLostOutput } from "./print.js";
import { runProgram } from "./program/index.js";
import { watchStdout } from "./stdout.js";

// By default the heap may grow to four times what is in use, and a large run's results are a lot to have four times.
setFlagsFromString("--heap-growing-percent=30");

// A failed write is no reason to skip the clean-up, so it changes only the exit code.
process.stderr.on("error", () => undefined);
watchStdout((error) => {
  printLostOutput(error);
  process.on("exit", () => (process.exitCode = EXIT.fault));
});

// Node's own code for this is 1, which here means that a gate failed.
process.on("uncaughtException", (error) => {
  printError(error);
  process.exit(EXIT.fault);
});

process.exitCode = await runProgram(process.argv.slice(2));
// A user's driver that was cut off at its time limit may still have timers, which would keep this process alive.
process.stdout.write("", () => setTimeout(() => process.exit(), 2000).unref());
