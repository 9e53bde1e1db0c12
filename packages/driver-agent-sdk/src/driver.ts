import type { Options } from "@anthropic-ai/claude-agent-sdk";
import { defineDriver, type Driver, type DriverDefinition, type DriverResult } from "@patchproof/driver";
import type { ModelSettings } from "@patchproof/driver-cli";
import {
  CLAUDE,
  claudeArguments,
  claudeEnvironment,
  claudeOptions,
  claudeProvider,
  claudeReader,
  claudeSettings,
  claudeVariants,
  readClaudeEffort,
} from "@patchproof/driver-cli/internal";
import { type Ending, programDriver, type Session, withModelPaths } from "@patchproof/driver/kit";
import { findSdk, loadSdk, SDK } from "./load.js";
import { WorkspaceProcess } from "./process.js";

const INSTALL_HINT = `Run \`npm install ${SDK}\` in the folder of the file that defines the agent.`;
const MISSING = "The Claude Agent SDK is not installed.";

/** The Claude Agent SDK's `query()`. The SDK is loaded on first use, from `projectDir` or from beside this package. */
export function agentSdkDriver(settings: ModelSettings = {}, projectDir = "."): Driver {
  const { baseUrl } = settings;
  const driver = programDriver(
    {
      ...CLAUDE,
      name: "agent-sdk",
      installHint: INSTALL_HINT,
      provider: claudeProvider(settings),
      variants: claudeVariants(settings),
      run: (session) => query(session, settings, projectDir),
    },
    { ...settings, env: { ...(baseUrl && { ANTHROPIC_BASE_URL: baseUrl }), ...settings.env } },
  );
  return {
    ...driver,
    async check(exec, options) {
      if (findSdk(projectDir) === undefined) return { usable: false, problem: MISSING, hint: INSTALL_HINT };
      // Unless it is given a command, the SDK brings its own program.
      return (
        (await driver.check?.(settings.command === undefined ? undefined : exec, options)) ?? { usable: true }
      );
    },
  };
}

export const agentSdkDefinition: DriverDefinition = defineDriver(
  "agent-sdk",
  claudeSettings,
  (settings, dirOf) => agentSdkDriver(withModelPaths(settings, dirOf), dirOf("driver")),
);

async function query(session: Session, settings: ModelSettings, projectDir: string): Promise<DriverResult> {
  const path = findSdk(projectDir);
  if (path === undefined) return { stopReason: "not_installed", summary: MISSING };
  const sdk = await loadSdk(path);
  const started: WorkspaceProcess[] = [];
  const ours = [...(await claudeArguments(session, settings)), ...(settings.args ?? [])];
  const options: Options = {
    ...optionsFor(session, settings),
    ...(await claudeOptions(session.task, settings)),
    spawnClaudeCodeProcess({ command, args, env }) {
      const program = settings.command === undefined ? [command] : session.launch.command;
      const child = new WorkspaceProcess(session, [...program, ...args, ...ours], env);
      started.push(child);
      return child;
    },
  };

  const read = claudeReader(session);
  let thrown: Ending | undefined;
  try {
    for await (const message of sdk.query({ prompt: session.task.prompt, options })) read(message);
  } catch (error) {
    // After a limit or a failed request it yields the result and then throws, so this counts only without one.
    thrown = { stopReason: "crash", summary: error instanceof Error ? error.message : String(error) };
  }
  const exit = await started[0]?.exit;
  if (!exit)
    return { stopReason: "not_installed", summary: thrown?.summary ?? "The SDK started no program." };
  await readClaudeEffort(session, settings);
  return session.conclude(exit, exit.stderr.bytes > 0 ? undefined : thrown);
}

function optionsFor({ task }: Session, settings: ModelSettings): Options {
  return {
    cwd: task.workspace.root,
    // This replaces the environment; the workspace adds what may pass.
    env: claudeEnvironment(settings),
    model: settings.model,
    maxTurns: task.limits.maxTurns,
    systemPrompt: { type: "preset", preset: "claude_code" },
    // They hold no secret, and every version of the program takes them this way.
    settingsDelivery: "argv",
    persistSession: false,
    ...(!settings.trustRepository && { additionalDirectories: [task.workspace.root] }),
  };
}
