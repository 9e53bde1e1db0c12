const STATUS = { "+": "passed", "-": "failed", "~": "skipped" };

/**
 * A test run in short: `a+` passed, `a-` failed, `a~` was skipped, and `!f.js` is an error outside any test.
 * `f.js:a+` is a test of that file.
 */
export function runOf(text) {
  const words = text.split(" ").filter(Boolean);
  const tests = words
    .filter((word) => word.slice(-1) in STATUS)
    .map((word) => ({
      id: word.slice(0, -1).replace(":", " > "),
      file: /^(.*):/.exec(word)?.[1],
      status: STATUS[word.slice(-1)],
    }));
  const errors = words
    .filter((word) => word.startsWith("!"))
    .map((word) => ({ id: word.slice(1), message: "broke" }));
  return { tests, errors };
}

/** The same as a baseline sees it. The word `unbuilt` says that the build failed. */
export const measured = (text, flaky = []) => ({
  run: runOf(text),
  flaky,
  buildProblem: text.includes("unbuilt") ? "no compiler" : undefined,
});

export const failed = (category) => ({ status: "failed", category, headline: "It fails", problem: "why" });

/** What the checks saw of a patch whose tests gave this run. */
export function observed(text, more = {}) {
  const { run, buildProblem } = measured(text);
  const build = buildProblem ? failed("build_failed") : { status: "passed" };
  return { putBack: [], leftOut: [], run, outcomes: { build, tests: { status: "tested", run } }, ...more };
}

/** What further runs would give. One that is not expected fails the test. */
export function reruns({ patch, base } = {}) {
  const again = (text) => () =>
    text === undefined ? Promise.reject(new Error("It was run again.")) : Promise.resolve(runOf(text));
  return { patch: again(patch), base: again(base) };
}
