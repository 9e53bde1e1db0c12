import { plural } from "@patchproof/text";
import type { FixRecord } from "./fix-record.js";
import { explainFix } from "./formats/fix-words.js";
import { money } from "./formats/figures.js";
import { spaced } from "./formats/words.js";
import { buildReport, type Summary } from "./report.js";
import type { Run } from "./run-folder.js";

/** What a list of runs says of one. */
export type RunOutline = {
  /** ISO 8601. */
  readonly startedAt: string;
  /** The suite, the pull request, or the repository and the branch. */
  readonly subject: string;
  /** The rest, in words. */
  readonly outcome: string;
  /** In US dollars. Null where no agent reported any. */
  readonly cost: number | null;
} & (
  | ({ readonly kind: "evaluation" | "readiness" } & Pick<Summary, "ending" | "passed" | "total" | "planned">)
  | ({ readonly kind: "fix" } & Pick<FixRecord, "status" | "delivery" | "approval">)
);

export function outlineRun(run: Run): RunOutline {
  const { summary, results, fix } = buildReport(run);
  const common = { startedAt: run.info.startedAt, cost: summary.cost.total };
  if (!fix) {
    const { kind, ending, passed, total, planned } = summary;
    return {
      kind: kind === "readiness" ? kind : "evaluation",
      subject: run.info.suite,
      ...common,
      outcome: evaluationOutcome(summary),
      ...{ ending, passed, total, planned },
    };
  }
  const { subject, status, delivery, approval } = fix;
  const account = explainFix(fix, results[0]);
  const outcome = [
    account.gaps === undefined ? account.status : `${account.status} (${account.gaps})`,
    (status === "proven" || delivery.kind === "already") && account.delivery.brief,
    account.cost !== undefined && `cost ${account.cost}`,
  ];
  return {
    kind: "fix",
    subject,
    ...common,
    outcome: outcome.filter(Boolean).join(", "),
    status,
    delivery,
    approval,
  };
}

function evaluationOutcome({ kind, ending, passed, total, planned, excluded, cost }: Summary): string {
  const [noun, verb] = kind === "readiness" ? ["task", "ready"] : ["attempt", "passed"];
  const bound = cost.unknown > 0 ? "at least " : cost.estimated ? "about " : "";
  return [
    spaced(ending),
    `${passed} of ${plural(planned, noun)} ${verb}`,
    excluded > 0 && `${excluded} left out`,
    total < planned && `${planned - total} not done`,
    cost.total === null ? cost.unknown > 0 && "cost unknown" : `cost ${bound}${money(cost.total)}`,
  ]
    .filter(Boolean)
    .join(", ");
}
