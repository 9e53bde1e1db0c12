import { quoteWord } from "@patchproof/command-runner";
import { parseCargoOutput } from "../formats/cargo.js";
import { crossCheck } from "../results.js";
import { programOf, valueOf, withoutFlags } from "../step.js";
import type { Runner } from "../types.js";

/** Stable Rust has no report format, so its text is read. */
export const cargoTest: Runner = {
  name: "cargo test",
  matches: (words) => programOf(words) === "cargo" && /^(test|t)$/.test(valueOf(words[subcommandAt(words)])),
  files: () => [],

  async run(words, context) {
    const at = subcommandAt(words);
    const output = context.freshPath("cargo.txt");
    const kept = withoutFlags(
      words.slice(at + 1),
      /^(-q|--quiet|-v+|--verbose|--no-fail-fast|--no-?capture|--show-output)$/,
      /^--(color|format)$/,
    );
    // Targets are named on stderr and results on stdout, so only one file keeps them in order.
    const result = await context.exec([
      ...[
        ...words.slice(0, at),
        "test",
        "--no-fail-fast",
        "--color=never",
        ...kept,
        `>${quoteWord(output)} 2>&1;`,
      ],
      `status=$?; cat ${quoteWord(output)}; exit $status`,
    ]);
    const text = await context.read(output);
    if (result.outcome.kind !== "exited") await context.log(text);
    return crossCheck("cargo test", parseCargoOutput(text), result);
  },
};

/** A toolchain, as in `cargo +nightly test`, and some switches can come before it. */
function subcommandAt(words: readonly string[]): number {
  return words.findIndex((word, i) => i > 0 && !/^(\+|--(locked|offline|frozen)$)/.test(valueOf(word)));
}
