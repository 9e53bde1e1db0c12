import ignore from "ignore";

/** Whether a path matches patterns written as in a gitignore file. */
export function pathMatcher(patterns: readonly string[]): (path: string) => boolean {
  const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(
    patterns.map((pattern) => pattern.replace(/^\.\//, "/")),
  );
  return (path) => rules.ignores(path);
}
