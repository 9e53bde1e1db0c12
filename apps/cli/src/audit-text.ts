import type { Fairness, Survivor, TaskAudit, WrittenTest } from "@patchproof/task-audit";
import { plainText, plural } from "@patchproof/text";

const [MOST_SURVIVORS, MOST_LINES] = [8, 12];

export function formatAudit(audit: TaskAudit): string {
  const [status, details] =
    audit.kind === "audited"
      ? [audit.flag === undefined ? "OK   " : "WEAK ", describe(audit)]
      : ["SKIP ", [audit.reason, ...(audit.hint === undefined ? [] : [`hint: ${audit.hint}`])]];
  return `${plainText([`${status} ${audit.taskId}`, ...details, ...describeFairness(audit.fairness)].join("\n").replaceAll("\n", "\n      "))}\n`;
}

export function summariseAudits(audits: readonly TaskAudit[]): string {
  const audited = audits.filter((each) => each.kind === "audited");
  const skipped =
    audits.length > audited.length ? ` ${audits.length - audited.length} could not be audited.` : "";
  const asked = audits.flatMap(({ fairness }) =>
    fairness?.kind === "answered" ? [fairness.unstated.length] : [],
  );
  const unfair =
    asked.length > 0
      ? `In the agent's view, the prompt leaves something out in ${asked.filter(Boolean).length} of ${plural(asked.length, "task")}.\n`
      : "";
  return `\n${audited.filter(({ flag }) => flag).length} of ${plural(audited.length, "task")} flagged as weak.${skipped}\n${unfair}`;
}

function describeFairness(fairness: Fairness | undefined): string[] {
  if (!fairness) return [];
  if (fairness.kind === "not_asked") return [`Its prompt was not judged. ${fairness.reason}`];
  const { unstated, modelWrittenBy: agent } = fairness;
  return unstated.length === 0
    ? [`${agent} finds that its prompt says all that its tests demand.`]
    : [
        `${agent} finds that its tests demand this, and its prompt does not say so:`,
        ...unstated.map((text) => `  - ${text}`),
      ];
}

function describe({
  hunks,
  mutants,
  flag,
  survivors,
  written,
  notes,
}: Extract<TaskAudit, { kind: "audited" }>): string[] {
  const more = survivors.length - MOST_SURVIVORS;
  return [
    `Its tests notice ${hunks.noticed} of ${plural(hunks.tried, "hunk")} taken out, and ${mutants.noticed} of ${plural(mutants.tried, "mutant")}.`,
    ...(flag === undefined ? [] : [`flag: ${flag}`]),
    ...survivors.slice(0, MOST_SURVIVORS).flatMap(describeSurvivor),
    ...(more > 0 ? [`${more} more survive; --json lists them all.`] : []),
    ...written.map(describeWritten),
    ...notes,
  ];
}

function describeSurvivor({ kind, path, line, diff, noticedBy }: Survivor): string[] {
  const lines = diff.split("\n");
  const shown = [
    ...lines.slice(0, MOST_LINES),
    ...(lines.length > MOST_LINES ? [`and ${plural(lines.length - MOST_LINES, "more line")}`] : []),
  ];
  const what = kind === "hunk" ? "without the hunk" : "with this mutant";
  return [
    `They pass ${what} at ${path}:${line}${noticedBy === undefined ? "" : `, which ${noticedBy} notices`}:`,
    ...shown.map((each) => `  ${each}`),
  ];
}

function describeWritten(test: WrittenTest): string {
  const name = `${test.path}, model-written by ${test.modelWrittenBy}`;
  return test.kept ? `Kept ${name}: ${test.file}` : `Dropped ${name}: ${test.reason}`;
}
