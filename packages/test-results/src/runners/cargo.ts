import { quoteWord } from "@patchproof/command-runner";
import { parseCargoOutput } from "../formats/cargo.js";
import { crossCheck } from "../results.js";
import { programOf, valueOf, withoutFlags } from "../step.js";
import type { Runner } from "../types.js";

/** Stable Rust has no report format, so its text is read. */
export const cargoTest: Runner = {
  name: "cargo test",
  matches: (words) => programOf(words) === "cargo" && valueOf(words[1]) === "test",
  files: () => [],

  async run([program = "cargo", , ...args], context) {
    const output = context.freshPath("cargo.txt");
    const kept = withoutFlags(
      args,
      /^(-q|--quiet|-v+|--verbose|--no-fail-fast|--no-?capture|--show-output)$/,
      /^--color$/,
    );
    // Targets are named on stderr and results on stdout, so only one file keeps them in order.
    const result = await context.exec([
      ...[program, "test", "--no-fail-fast", "--color=never", ...kept, `>${quoteWord(output)} 2>&1;`],
      `status=$?; cat ${quoteWord(output)}; exit $status`,
    ]);
    return crossCheck("cargo test", parseCargoOutput(await context.read(output)), result);
  },
};
