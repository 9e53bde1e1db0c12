import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type LogEvent, readAttemptLog } from "@patchproof/attempt-log";
import type { Result } from "@patchproof/report";
import { logsIn } from "@patchproof/report/internal";
import { z } from "zod";

interface Step {
  timestamp?: string;
  source: "user" | "agent";
  message: string;
  tool_calls?: { tool_call_id: string; function_name: string; arguments: object }[];
  observation?: { results: { source_call_id: string; content: string }[] };
}

/** An attempt as a trajectory in Harbor's Agent Trajectory Interchange Format. */
export async function toTrajectory(
  dir: string,
  { taskId, agent, trial, passed, category, agentRun }: Result,
): Promise<object> {
  const steps: Step[] = [];
  let [id, round] = ["", 1];
  for (const file of logsIn(dir)) {
    for await (const event of readAttemptLog(file)) {
      id ||= event.attemptId;
      if (event.type === "note" && /^Round \d+ failed/.test(event.text)) round++;
      if (event.type !== "agent_started") add(steps, event);
      else
        steps.push({
          timestamp: event.time,
          source: "user",
          message: await readFile(join(dir, round === 1 ? "prompt.md" : `prompt-${round}.md`), "utf8"),
        });
    }
  }
  const { tokens, cost } = agentRun ?? {};
  return {
    schema_version: "ATIF-v1.7",
    session_id: id,
    agent: { name: agent, version: agentRun?.programVersion ?? "unknown", model_name: agentRun?.model },
    steps: steps.map((step, i) => ({ step_id: i + 1, ...step })),
    final_metrics: {
      total_prompt_tokens: tokens?.input,
      total_completion_tokens: tokens?.output,
      total_cached_tokens: tokens?.cached,
      total_cost_usd: cost?.usd,
      total_steps: steps.length,
    },
    extra: { task_id: taskId, trial, passed, category, stop_reason: agentRun?.stopReason },
  };
}

function add(steps: Step[], event: LogEvent): void {
  const last = steps.at(-1);
  if (event.type === "message") steps.push({ timestamp: event.time, source: "agent", message: event.text });
  else if (event.type === "tool_call") {
    const step: Step =
      last?.source === "agent" && !last.observation
        ? last
        : { timestamp: event.time, source: "agent", message: "" };
    if (step !== last) steps.push(step);
    const args = z.record(z.string(), z.unknown()).safeParse(event.input ?? {}).data ?? {
      input: event.input,
    };
    (step.tool_calls ??= []).push({ tool_call_id: event.callId, function_name: event.tool, arguments: args });
  } else if (event.type === "tool_result") {
    const step = steps.findLast(({ tool_calls }) =>
      tool_calls?.some((call) => call.tool_call_id === event.callId),
    );
    if (step)
      (step.observation ??= { results: [] }).results.push({
        source_call_id: event.callId,
        content: event.output,
      });
  }
}
