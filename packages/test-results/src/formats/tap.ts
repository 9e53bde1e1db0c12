import { stripVTControlCharacters } from "node:util";
import { Parser, type Result } from "tap-parser";
import type { TestResult } from "../types.js";

/** One `ok` or `not ok` line. */
export interface TapPoint extends Pick<TestResult, "status" | "message"> {
  /** Those of the subtests around it, then its own. */
  readonly names: readonly string[];
  /** Whether it closes a subtest. */
  readonly isSubtest: boolean;
}

/** Undefined unless the document is whole: it has a plan, and as many points as that says. */
export function parseTap(text: string): TapPoint[] | undefined {
  const root = new Parser();
  const { points } = collect(root);
  root.end(stripVTControlCharacters(text.slice(0, text.lastIndexOf("\n") + 1)));
  const { count, plan, bailout } = root.results ?? {};
  return count && !bailout && plan?.end === count ? points : undefined;
}

function collect(parser: Parser): { points: TapPoint[] } {
  const points: TapPoint[] = [];
  let subtest: { points: TapPoint[] } | undefined;
  parser.on("child", (child: Parser) => (subtest = collect(child)));
  parser.on("assert", (assertion: Result) => {
    const { name, ok, skip, todo } = assertion;
    for (const point of subtest?.points ?? []) points.push({ ...point, names: [name, ...point.names] });
    const cause =
      subtest?.points.find(({ status }) => status === "failed")?.message ?? describeAssertion(assertion);
    const outcome =
      skip || todo
        ? ({ status: "skipped" } as const)
        : ok
          ? ({ status: "passed" } as const)
          : ({ status: "failed", message: cause } as const);
    points.push({ names: [name], isSubtest: subtest !== undefined, ...outcome });
    subtest = undefined;
  });
  return { points };
}

export function describeAssertion({ name, diag }: Result): string {
  const details = (diag ?? {}) as Record<string, unknown>;
  const lines = ["message", "expected", "actual", "diff", "at"]
    .filter((key) => key in details)
    .map(
      (key) => `${key}: ${typeof details[key] === "string" ? details[key] : JSON.stringify(details[key])}`,
    );
  return [name, ...lines].join("\n");
}
