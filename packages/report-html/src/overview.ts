import { basename } from "node:path";
import {
  buildReport,
  compareRuns,
  type Comparison,
  type Report,
  type Result,
  type Run,
  type Summary,
  withTasks,
} from "@patchproof/report";
import {
  barelyRan,
  evidenceFor,
  findingsIn,
  isWeak,
  meaningOf,
  measureTable,
  networkNotes,
  ranked,
  rateNotes,
  rateTable,
  spendingTable,
} from "@patchproof/report/internal";
import { plural } from "@patchproof/text";
import type { Cell, Overview, Scope } from "./model.js";

export function overviewOf(run: Run, report: Report): Overview {
  const [{ info }, { summary, results, warnings }] = [run, report];
  const known = new Map(info.tasks.map((task) => [task.id, task]));
  for (const { taskId: id, repo } of results) if (!known.has(id)) known.set(id, { id, repo });
  const tasks = [...known.values()];
  const agents = ranked(summary.byAgent).map(([name]) => name);
  const taskAt = new Map(tasks.map(({ id }, i) => [id, i]));
  const agentAt = new Map<string | null, number>(agents.map((name, i) => [name, i]));
  const suspects = new Set(summary.suspects?.tasks.map(({ taskId }) => taskId));
  const comparison = comparisonOf(run);
  const part = (keep: Parameters<typeof withTasks>[1]): Scope => {
    const some = withTasks(run, keep);
    return scopeOf(buildReport(some), comparisonOf(some));
  };
  const [repos, alerts] = [[...new Set(tasks.map(({ repo }) => repo))], summary.idleVariants ?? []];
  return {
    title: basename(info.suite),
    isReadiness: summary.kind === "readiness",
    agents,
    scopes: [
      scopeOf(report, comparison),
      ...(repos.length > 1 ? repos : []).map((repo) => ({ repo, ...part((task) => task.repo === repo) })),
      ...Object.keys(summary.byTag ?? {}).map((tag) => ({
        tag,
        ...part(({ tags = [] }) => tags.includes(tag)),
      })),
    ],
    alerts,
    warnings: [...new Set([...warnings, ...comparison.warnings])].filter((text) => !alerts.includes(text)),
    tasks: tasks.map(({ id, repo, tags }) => ({ id, repo, tags, isSuspect: suspects.has(id) || undefined })),
    attempts: results.map((result) => ({
      task: taskAt.get(result.taskId) ?? 0,
      agent: agentAt.get(result.agent) ?? -1,
      trial: result.trial ?? 1,
      outcome: outcomeOf(result, summary.kind),
      category: result.category ?? undefined,
      flagged: result.flags.length > 0 || undefined,
    })),
  };
}

function comparisonOf(run: Run): Comparison {
  return run.info.agents.length > 1 ? compareRuns(run) : { pairs: [], warnings: [] };
}

function outcomeOf(result: Result, kind: Summary["kind"]): Cell["outcome"] {
  const { passed, blame } = result;
  if (passed) return isWeak(result) ? "weak" : "passed";
  return blame === "agent" || kind === "readiness" ? "failed" : "excluded";
}

function scopeOf({ summary, results }: Report, { pairs }: Comparison): Scope {
  const { byAgent, total, planned, ending, kind, lead = { decision: "", facts: [] } } = summary;
  const [[head, ...rows], spending, order] = [rateTable(byAgent), spendingTable(byAgent), ranked(byAgent)];
  const joined = (row: readonly string[], i: number): string[] => [
    ...row,
    ...(spending.table[i] ?? []).slice(1),
  ];
  const place = ({ first, second }: Comparison["pairs"][number]): number => {
    const [a = 0, b = 0] = [first, second].map(({ agent }) => order.findIndex(([name]) => name === agent));
    return Math.min(a, b) * order.length + Math.max(a, b);
  };
  const done =
    total < planned
      ? `${total} of ${plural(planned, "attempt")}: ${ending.replace("_", " ")}`
      : plural(total, "attempt");
  return {
    lead: { ...lead, facts: kind === "readiness" ? lead.facts : [...lead.facts, done] },
    standings: order.map(([name, own]) => ({
      name,
      rate: own.passRate,
      cost: own.cost.perAttempt,
      ...(own.interval ?? { low: 0, high: 1 }),
      barelyRan: barelyRan(own, byAgent) || undefined,
    })),
    table: [joined(head, 0), ...rows.map((row, i) => joined(row, i + 1))],
    notes: [...rateNotes(summary), ...spending.notes, ...networkNotes(results)],
    gaps: pairs
      .toSorted((a, b) => place(a) - place(b))
      .map((pair) => ({
        decision: pair.decision?.sentence ?? pair.conclusion,
        evidence: [evidenceFor(pair, pairs.length), pair.decision?.advice].join(" ").trim(),
        measures: measureTable(pair),
        real: pair.better !== null,
      })),
    failures: summary.failures.map(({ byAgent: own, ...failure }) => ({
      ...failure,
      meaning: meaningOf(failure.category),
      split: Object.entries(own)
        .map(([name, count]) => `${name} ${count}`)
        .join(" · "),
    })),
    findings: findingsIn(summary),
  };
}
