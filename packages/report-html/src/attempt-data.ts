import { describeChecks, describeProbes, formatNeeds, type Result } from "@patchproof/report";
import { type Details, duration, factsOfAttempt, money } from "@patchproof/report/internal";
import type { AttemptData, PatchData } from "./model.js";

const EVIDENCE = {
  per_test: "each test's result",
  no_regression: "weaker: no test shows that the task was done",
  exit_code: "weaker: the exit code only",
};

export function attemptData(
  result: Result,
  details: Details,
  patch: PatchData | undefined,
  limit: number,
): AttemptData {
  const { reason, flags, tests, blame, folder, review, agentRun: run, evidence, confined } = result;
  const { footprint, variants } = factsOfAttempt(result);
  const facts = {
    Agent: run && [run.driver, run.programVersion, run.model].filter(Boolean).join(" "),
    Ended: run?.stopReason.replace("_", " "),
    Cost: run && `${run.cost?.estimated ? "about " : ""}${money(run.cost?.usd)}`,
    "Agent's time": run && duration(run.durationMs),
    Turns: run?.turns?.toString(),
    Tokens:
      run?.tokens &&
      `${run.tokens.input.toLocaleString("en")} in, ${run.tokens.output.toLocaleString("en")} out`,
    Evidence: result.byVerifier
      ? "weaker: the reward of the task's own verifier"
      : evidence && EVIDENCE[evidence],
    Probes: describeProbes(result),
    Image: result.image && `${result.image.name} (${result.image.digest.slice(0, 19)})`,
    Sandbox: confined === undefined ? undefined : confined ? "on" : "off",
    Network: run?.network,
    Worker: result.worker && `${result.worker.name} (${result.worker.toolchain})`,
    Base: result.base?.slice(0, 10),
  };
  const cut = (text: string, most: number): string =>
    text.length > most ? `${text.slice(0, most)} [cut]` : text;
  const failures = tests?.failures ?? [];
  const shown = failures.slice(0, Math.max(3, limit / 400));
  return {
    ...details,
    // A call is shown by its action alone.
    transcript: details.transcript.map((entry) => (entry.action ? { ...entry, text: "" } : entry)),
    patch,
    footprint,
    agentRan: run !== undefined,
    given:
      result.agent === null
        ? [...(result.stack?.evidence ?? []), ...formatNeeds(result.needs ?? [])]
        : variants,
    result: {
      review,
      reason: cut(reason, Math.max(limit, 1000)),
      checks: describeChecks(result).map((text) => cut(text, Math.min(limit, 4000))),
      flags,
      blame,
      folder,
      hint: result.passed ? undefined : result.hint,
      tests: tests && {
        ...tests,
        failures: [
          ...shown.map((test) => ({
            ...test,
            message: test.message && cut(test.message, Math.max(200, limit / shown.length)),
          })),
          ...(shown.length < failures.length
            ? [{ status: "cut", id: `${failures.length - shown.length} more` }]
            : []),
        ],
      },
    },
    facts: Object.entries(facts).flatMap(([name, value]) => (value ? [[name, value] as const] : [])),
    phases: details.phases.map((phase) => ({ ...phase, took: duration(phase.durationMs) })),
  };
}
