import { mayStartAgent, resolveMode } from "@patchproof/action-mode";
import { type Agent, resolveAgents } from "@patchproof/attempt";
import { PatchproofError } from "@patchproof/errors";
import { type Config, parseFlags } from "@patchproof/suite";
import { findConfig } from "./config.js";
import { killSwitch } from "./home.js";
import { wiringFor } from "./wiring.js";

/** The agent that `--agent` names, for a command in which one is optional. */
export async function optionalAgent(
  command: string,
  options: { readonly config?: string } & Record<string, unknown>,
  suite?: Config,
): Promise<Agent | undefined> {
  const [flags, config] = [parseFlags(options), await findConfig(options.config)];
  if (!flags.agent) return undefined;
  const files = [suite, config].filter((file) => file !== undefined);
  const [agent, second] = resolveAgents(flags.agent, { ...(await wiringFor(...files)), flags, files });
  if (second) throw refuse(`\`${command}\` takes one agent.`, "Name one, such as claude-code.");
  if (!mayStartAgent(resolveMode({ killSwitch: killSwitch(), global: config?.settings.mode }).mode))
    throw refuse(
      "Agents are paused.",
      "Run `patchproof unpause`, and unset PATCHPROOF_PAUSED, or name no agent.",
    );
  return agent;
}

function refuse(message: string, hint: string): PatchproofError {
  return new PatchproofError("FLAG_INVALID", message, { hint, badInput: true });
}
