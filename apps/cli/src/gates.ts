import { belowPassRate, type Comparison, type Summary } from "@patchproof/report";

// Rates are sums of fractions, so a drop of exactly the limit may come out a little above it.
const ROUNDING = 1e-9;

/** The gate has failed if there is any failure. */
export interface GateOutcome {
  readonly failures: string[];
  /** Why it may have held, though the result is poor. */
  readonly warnings: string[];
}

const percent = (share: number): string => `${Number((share * 100).toFixed(1))}%`;

export function gateRun(
  summary: Summary,
  { minPassRate, requireMajority }: { minPassRate?: number; requireMajority?: boolean },
): GateOutcome {
  const failures = belowPassRate(summary, minPassRate ?? 0).map(
    ({ agent, rate }) =>
      `${agent ?? "The run"} passed ${percent(rate)} of all that was planned, which is below --min-pass-rate.`,
  );
  if (requireMajority && !summary.majorityPassed)
    failures.push(`${summary.passed} of ${summary.planned} passed, which fails --require-majority.`);
  const gated = requireMajority === true || minPassRate !== undefined;
  const idle = gated && summary.kind === "readiness";
  return { failures, warnings: idle ? ["The gate has judged only whether the tasks are ready."] : [] };
}

export function gateComparison(
  { pairs, gates = [] }: Comparison,
  { failOnRegression, maxDrop }: { failOnRegression?: boolean; maxDrop?: number },
): GateOutcome {
  const failures = gates.flatMap(({ first, second, tasks, drop, problem }) => {
    const found: string[] = [];
    // Where nothing was compared, no limit is known to have been kept.
    if (problem !== null && (failOnRegression || (maxDrop !== undefined && tasks === 0)))
      found.push(
        second === null ? `${problem} To compare only the others, name them with --agent.` : problem,
      );
    if (second !== null && (drop ?? 0) > (maxDrop ?? Infinity) + ROUNDING)
      found.push(
        `The pass rate of ${second} is ${percent(drop ?? 0)} below that of ${first}, which is more than --max-drop.`,
      );
    return found;
  });
  const warnings: string[] = [];
  const tooFew = pairs.slice(0, gates.length).some(({ detectableGap }) => detectableGap === null);
  if (failOnRegression && maxDrop === undefined && tooFew && failures.length === 0)
    warnings.push(
      "On so few tasks, --fail-on-regression finds only a total loss. Add --max-drop to catch less.",
    );
  if (maxDrop === 1) warnings.push("--max-drop allows a drop of 100%. For one point, write 1%.");
  return { failures, warnings };
}
