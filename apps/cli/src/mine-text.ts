import type { Report } from "@patchproof/report";
import type { Suite } from "@patchproof/suite";
import type { Mined, MiningSummary } from "@patchproof/task-miner";
import { plainText } from "@patchproof/text";

export function formatMined({ funnels, warnings, logDir, cost }: Mined): string {
  const lines = [
    ...funnels.flatMap(formatSummary),
    ...warnings.map((warning) => `warning: ${warning}`),
    ...(cost ? [`Writing the prompts cost $${cost.toFixed(2)}.`] : []),
    `Each commit's reason and logs are in ${logDir}`,
  ];
  return `${plainText(lines.join("\n"))}\n`;
}

/** What was detected, and each task with the start of its prompt. `readiness` is the suite's. */
export function formatSuite({ file, tasks }: Suite, { results, warnings }: Report): string {
  const evidence = results.find(({ stack }) => stack)?.stack?.evidence ?? [];
  const lines = [
    ...(evidence.length > 0 ? ["Detected:", ...evidence.map((line) => `  ${line}`), ""] : []),
    `Tasks in ${file}:`,
    ...tasks.flatMap(({ id, prompt, flags = [] }) => [
      `  ${id}  ${prompt.trim().replace(/\n.*/s, "")}`,
      ...flags.map((flag) => `    flag: ${flag}`),
      ...results.flatMap(({ taskId, passed, reason }) =>
        taskId === id && !passed ? [`    not ready: ${reason}`] : [],
      ),
    ]),
    ...warnings.map((warning) => `warning: ${warning}`),
  ];
  return `${plainText(lines.join("\n"))}\n`;
}

function formatSummary({
  repo,
  scanned,
  candidates,
  valid,
  flagged,
  known,
  untried,
  thin = 0,
  rejections,
  durationMs,
  stopped,
}: MiningSummary): string[] {
  const KINDS = { filtered: "no candidate", not_a_task: "not a task", environment: "environment" };
  return [
    `${repo}: ${scanned} scanned, ${candidates} candidates, ${valid} valid (${flagged} flagged), in ${Math.round(durationMs / 1000)} s${known > 0 ? `; ${known} known before` : ""}`,
    ...Object.entries(KINDS).flatMap(([wanted, label]) =>
      rejections
        .filter(({ kind }) => kind === wanted)
        .flatMap(({ count, reason, hint }) => [
          `${String(count).padStart(6)}  ${label.padEnd(12)}  ${reason}`,
          ...(hint === undefined || stopped?.hint.includes(hint) ? [] : [`${" ".repeat(22)}hint: ${hint}`]),
        ]),
    ),
    ...Object.entries({ "its prompt says too little": thin, "left for a later run": untried - thin }).flatMap(
      ([reason, count]) =>
        count > 0 ? [`${String(count).padStart(6)}  ${"not tried".padEnd(12)}  ${reason}`] : [],
    ),
    ...(stopped
      ? [`  stopped: ${ends(stopped.reason.split("\n")).join("\n    ")}`, `  hint: ${stopped.hint}`]
      : []),
    "",
  ];
}

/** Some programs name the cause first, and a traceback names it last. */
function ends(lines: readonly string[]): readonly string[] {
  return lines.length <= 7 ? lines : [...lines.slice(0, 3), "…", ...lines.slice(-3)];
}
