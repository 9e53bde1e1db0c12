import { inspect, stripVTControlCharacters } from "node:util";
import { Parser, type Result } from "tap-parser";
import { miscount } from "../results.js";
import type { RunError, TestResult } from "../types.js";

/** One `ok` or `not ok` line. */
interface TapPoint extends Pick<TestResult, "status" | "message"> {
  /** Those of the subtests around it, then its own. */
  readonly names: readonly string[];
  /** Whether it closes a subtest. */
  readonly isSubtest: boolean;
}

interface Tap {
  readonly points: TapPoint[];
  /** For subtests that have more or fewer points than their plan says. */
  readonly errors: RunError[];
}

/** Where writers put the values, the most telling first. */
const DETAILS = "details values formatted message error expected actual wanted found got data diff at".split(
  " ",
);

/** Undefined unless the document is whole: it has a plan, and as many points as that says. */
export function parseTap(text: string): Tap | undefined {
  const root = new Parser();
  const tap = collect(root);
  // The parser stops for good at a line that holds one of these.
  const lines = text.slice(0, text.lastIndexOf("\n") + 1).replace(/\r(?!\n)|[\u2028\u2029]/g, " ");
  root.end(stripVTControlCharacters(lines));
  const { count, plan, bailout } = root.results ?? {};
  return count && !bailout && plan?.end === count ? tap : undefined;
}

function collect(parser: Parser): Tap {
  const tap: Tap = { points: [], errors: [] };
  let subtest: (Tap & { parser: Parser }) | undefined;
  parser.on("child", (child: Parser) => (subtest = { ...collect(child), parser: child }));
  parser.on("assert", (assertion: Result) => {
    const { name, ok, skip, todo } = assertion;
    for (const point of subtest?.points ?? []) tap.points.push({ ...point, names: [name, ...point.names] });
    if (subtest) {
      const { planEnd, count } = subtest.parser;
      tap.errors.push(
        ...subtest.errors.map((error) => ({ ...error, id: `${name} > ${error.id}` })),
        ...(planEnd < 0
          ? [{ id: name, message: "ended before its last test" }]
          : miscount(name, "in its plan", planEnd, count)),
      );
    }
    const cause =
      subtest?.points.find(({ status }) => status === "failed")?.message ?? describeAssertion(assertion);
    const outcome =
      skip || todo
        ? ({ status: "skipped" } as const)
        : ok
          ? ({ status: "passed" } as const)
          : ({ status: "failed", message: cause } as const);
    // Node-tap garbles the heading of a subtest after a name that ends in a brace, but still gives its time.
    tap.points.push({
      names: [name],
      isSubtest: subtest !== undefined || assertion.time !== null,
      ...outcome,
    });
    subtest = undefined;
  });
  return tap;
}

function describeAssertion({ name, diag }: Result): string {
  const details = (diag ?? {}) as Record<string, unknown>;
  const lines = DETAILS.filter((key) => key in details && details[key] !== "").map((key) => {
    const value = details[key];
    // AVA's, each under a label such as "Difference".
    if (/^(details|values)$/.test(key) && typeof value === "object" && value !== null)
      return Object.entries(value).flat().map(show).join("\n");
    return `${key}: ${show(value)}`;
  });
  return [name, ...lines].join("\n");
}

function show(value: unknown): string {
  return typeof value === "string" ? value : inspect(value, { depth: 6, breakLength: Infinity });
}
