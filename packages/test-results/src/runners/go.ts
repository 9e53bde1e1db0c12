import { explainResult, quoteWord } from "@patchproof/command-runner";
import { parseGoEvents, printedByGo } from "../formats/go.js";
import { crossCheck } from "../results.js";
import { programOf, valueOf, withoutFlags } from "../step.js";
import type { Runner } from "../types.js";

export const goTest: Runner = {
  name: "go test",
  matches: (words) => programOf(words) === "go" && valueOf(words[1]) === "test",
  files: () => ["**/*_test.go"],

  async run([program = "go", , ...args], context) {
    const report = context.freshPath("go.jsonl");
    const kept = withoutFlags(args, /^--?(test\.)?(json|v|failfast)$/, /^--?(test\.)?count$/);
    // Without -count, results come from a cache. Vet is a linter, and new releases refuse old code.
    const result = await context.exec([
      program,
      "test",
      "-json",
      "-count=1",
      "-vet=off",
      ...kept,
      ">",
      quoteWord(report),
    ]);
    const text = await context.read(report);
    await context.log(printedByGo(text));
    const run = parseGoEvents(text);
    const errors =
      run?.errors.map(({ id, message }) => ({ id, message: message || explainResult(result) })) ?? [];
    return crossCheck("go test", run && { ...run, errors }, result);
  },
};
