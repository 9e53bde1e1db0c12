import { type Agent, checkAgent } from "@patchproof/attempt";
import type { Result } from "@patchproof/report";
import { fail, type Failure } from "@patchproof/verdict";
import type { Recorder } from "./recorder.js";

/** The agents that are out of the run. The cause is given once, as a warning, and their results point to it. */
export class ExcludedAgents {
  readonly #recorder: Recorder;
  readonly #out = new Map<string, Failure>();

  constructor(recorder: Recorder) {
    this.#recorder = recorder;
  }

  /** Finds a missing credential or program before anything is cloned for the agent's sake. */
  async check(agents: readonly Agent[], where: { readonly here: boolean }): Promise<void> {
    for (const agent of agents) {
      const { name } = agent;
      const availability = await checkAgent(agent, where);
      if (availability.usable) continue;
      const { problem, hint } = availability;
      this.#out.set(name, fail("agent_run_failed", "environment", problem, hint));
      // The others may take hours, and the report comes only after them.
      this.#recorder.notify(`${name} cannot run: ${problem} ${hint}`);
    }
  }

  /** A key that was refused once would be refused for every other attempt too. */
  review(agent: Agent, run: Result["agentRun"], hint = ""): void {
    if (run?.stopReason !== "authentication" || this.#out.has(agent.name)) return;
    this.#out.set(
      agent.name,
      fail("agent_run_failed", "provider", "Not started: the provider refused this agent's credential."),
    );
    this.#recorder.warn(
      `${agent.name} was stopped for this run: the provider refused its credential. ${hint}`.trim(),
    );
  }

  failureOf(agent: Agent): Failure | undefined {
    return this.#out.get(agent.name);
  }
}
