import type { PlanDescription } from "@patchproof/evaluation";
import { plainText } from "@patchproof/text";

export function formatPlan(plan: PlanDescription): string {
  const time = (ms: number): string => (ms % 60_000 === 0 ? `${ms / 60_000}m` : `${ms / 1000}s`);
  const lines = [
    `Plan: ${plan.kind === "readiness" ? "readiness only" : "full execution"}, mode ${plan.mode}, executor ${plan.executor}, sandbox ${plan.sandbox}`,
    ...plan.agents.map(
      ({ name, driver, maxTurns, timeoutMs }) =>
        `Agent ${name}: driver ${driver}, ${maxTurns} turns, ${time(timeoutMs)}`,
    ),
    ...plan.tasks.flatMap(({ id, mode, steps }) => [
      "",
      `Task ${id} [${mode}]`,
      ...steps.map((step, i) => `  ${i + 1}. ${step}`),
    ]),
    "",
    ...plan.warnings.map((warning) => `warning: ${warning}`),
    `Attempts: ${plan.attempts}. Each command may take ${time(plan.commandTimeoutMs)}. Nothing was started.`,
  ];
  return `${plainText(lines.join("\n"))}\n`;
}
