import picomatch from "picomatch";

/** Whole names only: `latest.js` and `contest/` are source. */
export const COMMON_TEST_PATHS = [
  "**/{test,tests,__tests__,__test__,__snapshots__,__mocks__,__fixtures__,testdata}/**",
  "{spec,specs,e2e,fixtures}/**",
  "**/*.{test,spec,test-d,spec-d}.{js,cjs,mjs,jsx,ts,cts,mts,tsx}",
  "**/*.snap",
];

/** Whether a path matches one of the globs and none of those that start with `!`. */
export function testPathFilter(globs: readonly string[]): (path: string) => boolean {
  const matcher = (patterns: string[]): ((path: string) => boolean) =>
    picomatch(patterns.filter(Boolean), { dot: true });
  const included = matcher(globs.filter((glob) => !glob.startsWith("!")));
  const excluded = matcher(globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1)));
  return (path) => included(path) && !excluded(path);
}

/** Among test paths, tells what steers a runner from what is only one more test. */
export function isRunnerConfig(path: string): boolean {
  return (
    /(^|\/)(\.[^/]+|[^/]*(config|setup|workspace|projects)[^/]*)$/i.test(path) &&
    !/\.(test|spec)\.\w+$/.test(path)
  );
}
