#!/usr/bin/env node
import { runProgram } from "./program/index.js";

// A reader that has gone away, as `| head` does, is no reason to skip the clean-up.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);

process.exitCode = await runProgram(process.argv.slice(2));
