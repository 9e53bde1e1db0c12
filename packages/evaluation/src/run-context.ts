import type { StopController } from "@patchproof/action-mode";
import type { Result, RunWriter } from "@patchproof/report";
import type { ExcludedAgents } from "./excluded-agents.js";
import type { AgentTrial, Plan } from "./plan.js";
import type { Assignment, ReadyTask } from "./pool.js";
import type { Readiness } from "./readiness.js";
import type { Recorder } from "./recorder.js";
import { fingerprintFor } from "./resume.js";

export interface Context {
  readonly plan: Plan;
  readonly recorder: Recorder;
  readonly writer: RunWriter;
  readonly stopper: StopController;
  readonly excluded: ExcludedAgents;
}

/** A task that still has attempts to run. */
export interface Pending {
  readonly task: ReadyTask;
  readonly agentTrials: readonly AgentTrial[];
  remaining: number;
}

export function identityOf(
  { task }: Readiness,
  { agent, trial }: AgentTrial,
): Pick<Result, "taskId" | "agent" | "trial"> {
  return { taskId: task.id, agent: agent.name, trial };
}

export function recordOf(
  { task, outcome }: ReadyTask,
  agentTrial: AgentTrial,
  { plan, writer }: Context,
): Pick<Assignment, "folder" | "fingerprint"> {
  return {
    folder: writer.attemptFolder(task.id, agentTrial.agent.name, agentTrial.trial),
    fingerprint: fingerprintFor(outcome, agentTrial, plan),
  };
}
