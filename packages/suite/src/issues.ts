import { suggest } from "@patchproof/text";
import { z } from "zod";

export type Path = readonly PropertyKey[];
type Issue = z.core.$ZodIssue;

const KINDS: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a mapping",
  record: "a mapping",
};

/** A message completes "`key` …". What follows a line break is its hint. */
export function explainIssue(issue: z.core.$ZodRawIssue, otherKeys: readonly string[]): string | undefined {
  switch (issue.code) {
    case "unrecognized_keys": {
      const known = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
      return `is not a known key\n${suggest(issue.keys[0] ?? "", [...known, ...(issue.path?.length ? [] : otherKeys)], "keys")}`;
    }
    case "invalid_type":
      if (issue.input === undefined) return "is missing\nAdd it; docs/suites.md describes every key.";
      return `must be ${KINDS[issue.expected] ?? issue.expected}, but is ${describeValue(issue.input)}`;
    case "invalid_value":
      return `cannot be ${describeValue(issue.input)}\n${suggest(String(issue.input), issue.values.map(String), "choices")}`;
    case "invalid_union":
      return issue.input === undefined
        ? "is missing\nAdd it; docs/suites.md describes every key."
        : `cannot be ${describeValue(issue.input)}`;
    case "too_small":
      return issue.origin === "number"
        ? `must be ${issue.inclusive ? "at least" : "above"} ${String(issue.minimum)}`
        : "must not be empty";
    case "too_big":
      return `must be at most ${String(issue.maximum)}${issue.origin === "string" ? " characters long" : ""}`;
    default:
      return undefined;
  }
}

function describeValue(value: unknown): string {
  if (value === null) return "empty";
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "a mapping";
  return (typeof value === "number" ? String(value) : JSON.stringify(value)).slice(0, 60);
}

/** Every issue, with those inside the alternatives of a union brought out. */
export function flattenIssues(issues: readonly Issue[]): Issue[] {
  return issues.flatMap((issue) =>
    issue.code === "invalid_union"
      ? [
          ...flattenIssues(issue.errors.flat()).map((inner) => ({
            ...inner,
            path: [...issue.path, ...inner.path],
          })),
          issue,
        ]
      : [issue],
  );
}

/** The issue to show. An unknown key comes first, since a typo also makes the right key go missing. */
export function firstIssue(
  all: readonly Issue[],
  at: Path,
): { path: Path; part: "key" | "value"; message: string; hint?: string } {
  const flat = flattenIssues(all);
  const unions = new Set(
    flat.filter(({ code }) => code === "invalid_union").map(({ path }) => path.join("\0")),
  );
  // That a value is not of one alternative's type says nothing.
  const telling = flat.filter(({ code, path }) => code !== "invalid_type" || !unions.has(path.join("\0")));
  const issue = telling.find(({ code }) => code === "unrecognized_keys") ?? telling[0];
  const unknownKey = issue?.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [];
  const path = [...at, ...(issue?.path ?? []), ...unknownKey];
  const [cause = "", hint] = (issue?.message ?? "is not valid").split("\n");
  const subject = path.length === 0 ? "The file" : z.core.toDotPath(path);
  return { path, part: unknownKey.length > 0 ? "key" : "value", message: `${subject} ${cause}.`, hint };
}
