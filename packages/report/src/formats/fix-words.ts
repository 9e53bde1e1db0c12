import { firstFew } from "@patchproof/text";
import type { FixRecord } from "../fix-record.js";
import type { Result } from "../records.js";
import { money } from "./figures.js";
import { describeProbes, spaced } from "./words.js";

/** A fix in words, so that every format says the same. Nothing in it is cut, and any text may be from outside. */
export interface FixAccount {
  readonly subject: string;
  /** Such as "proven" or "nothing to do". */
  readonly status: string;
  /** The checks that a proof does not cover. They belong beside the status. */
  readonly gaps?: string;
  /** The verdict's reason. */
  readonly reason?: string;
  /** Why no agent could be started. */
  readonly failure?: string;
  readonly agent?: string;
  readonly cost?: string;
  readonly head?: string;
  readonly probes?: string;
  readonly repaired: readonly string[];
  /** In both lists, those that need a person come first. */
  readonly checks: readonly CheckAccount[];
  readonly forgeChecks: readonly CheckAccount[];
  readonly flags: readonly string[];
  readonly delivery: {
    /** A few words, such as "waiting for approval". */
    readonly brief: string;
    readonly reason: string;
    readonly approval?: string;
    readonly commit?: string;
    readonly pullRequest?: string;
    /** `pullRequest` again, if it is safe to link to. */
    readonly link?: string;
  };
  readonly hint?: string;
  readonly warnings: readonly string[];
}

export interface CheckAccount {
  readonly name: string;
  readonly outcome: string;
  readonly detail?: string;
}

/** The driver of a patch that the repository's own formatter made. */
const FORMATTER = "formatter";

export function explainFix(fix: FixRecord, result: Result | undefined): FixAccount {
  const { subject, status, failure, delivery, forgeChecks = [], warnings } = fix;
  const checks = fix.checks ?? result?.checks ?? [];
  // An agent that rightly changed nothing has a failed verdict, which would only mislead.
  const judged = status === "nothing_to_do" ? undefined : result;
  return {
    subject,
    status: status === "unproven" ? "not proven" : spaced(status),
    gaps: status === "proven" ? gapsIn(checks, forgeChecks) : undefined,
    reason: judged && `${judged.passed ? "" : `${judged.category} (${judged.blame}): `}${judged.reason}`,
    failure: failure && `${failure.class}: ${failure.message}`,
    ...authorOf(result),
    head: fix.head?.slice(0, 10),
    probes: judged && describeProbes(judged),
    repaired: fix.repaired ?? [],
    checks: inOrder(checks, "status", ["failed", "set_aside", "not_run", "repaired", "passed"]).map(
      ({ name, status: state, detail }) => ({ name, outcome: spaced(state), detail }),
    ),
    forgeChecks: inOrder(forgeChecks, "here", ["not_reproduced", "not_run", "reproduced", "run"]).map(
      ({ name, state, here, detail }) => ({
        name,
        outcome: `${spaced(state)} there, ${spaced(here)} here`,
        detail,
      }),
    ),
    flags: judged?.flags.map(({ detail }) => detail) ?? [],
    delivery: deliveryOf(fix),
    hint: (failure ?? delivery.failure)?.hint ?? (result?.passed === false ? result.hint : undefined),
    warnings,
  };
}

function inOrder<Key extends string, T extends Record<Key, string>>(
  items: readonly T[],
  key: Key,
  order: readonly string[],
): T[] {
  return items.toSorted((a, b) => order.indexOf(a[key]) - order.indexOf(b[key]));
}

function gapsIn(
  checks: NonNullable<FixRecord["checks"]>,
  forgeChecks: NonNullable<FixRecord["forgeChecks"]>,
): string | undefined {
  const all = [...checks, ...forgeChecks.map(({ name, here }) => ({ name, status: here }))];
  const gaps = ["set_aside", "not_run", "not_reproduced"].flatMap((state) => {
    const names = new Set(all.filter(({ status }) => status === state).map(({ name }) => name));
    return names.size > 0 ? [`${spaced(state)}: ${firstFew([...names])}`] : [];
  });
  return gaps.length > 0 ? gaps.join("; ") : undefined;
}

function authorOf(result: Result | undefined): Pick<FixAccount, "agent" | "cost"> {
  if (!result?.agentRun) return { agent: result?.agent ?? undefined };
  const { driver, programVersion, model, cost } = result.agentRun;
  if (driver === FORMATTER) return { agent: "none (the repository's own formatter)" };
  const program = [driver, programVersion, model].filter(Boolean).join(" ");
  return {
    agent: result.agent === null || result.agent === program ? program : `${result.agent} (${program})`,
    cost: `${cost?.estimated ? "about " : ""}${money(cost?.usd)}`,
  };
}

function deliveryOf({ delivery, approval }: FixRecord): FixAccount["delivery"] {
  const { reason, commit, url } = delivery;
  const done = briefly(delivery);
  return {
    brief: approval?.decision === "rejected" ? "rejected" : approval ? `${approval.decision}, ${done}` : done,
    reason,
    approval:
      approval &&
      `${approval.decision} by ${approval.by} at ${approval.at.replace(/T(.{5}).*Z$/, " $1 UTC")}`,
    commit,
    pullRequest: url,
    link: /^https?:\/\/[\w.:/~%+#-]+$/.test(url ?? "") ? url : undefined,
  };
}

const NOT_DELIVERED = new Map([
  ["none", "nothing delivered"],
  ["rehearsed", "dry run"],
  ["already", "delivered earlier"],
]);

function briefly({ kind, id, action, commit, url }: FixRecord["delivery"]): string {
  if (kind === "held") return `waiting for approval${id === undefined ? "" : ` as ${id}`}`;
  if (kind !== "delivered") return NOT_DELIVERED.get(kind) ?? `delivery ${spaced(kind)}`;
  if (action === "comment") return "suggested in a comment";
  if (action === "propose" && url !== undefined) return `opened ${url}`;
  if (commit === undefined) return "delivered";
  return `pushed ${commit.slice(0, 10)}${action === "propose" ? " to a side branch" : ""}`;
}
