import type { Driver } from "@patchproof/driver";
import { modelSettings, programDriver, type Session } from "@patchproof/driver/kit";
import { z } from "zod";
import type { Dialect } from "../dialect.js";
import { runOverAcp } from "../run.js";
import { type Call, NEEDS_PRICES, reportCalls } from "./figures.js";

export const qwenSettings = modelSettings
  .extend({ effort: z.enum(["low", "medium", "high", "xhigh", "max"]).optional() })
  .refine(...NEEDS_PRICES);

type Settings = z.infer<typeof qwenSettings>;

const DASHSCOPE = "https://dashscope-intl.aliyuncs.com/compatible-mode/v1";

export function qwenDriver(settings: Settings): Driver {
  const { baseUrl, home } = settings;
  const url = baseUrl ?? (home === "inherit" ? undefined : DASHSCOPE);
  return programDriver(
    {
      name: "qwen-code",
      command: "qwen",
      installHint: "Install it with `npm install -g @qwen-code/qwen-code`. It needs Node 22.",
      // It calls every key OPENAI_API_KEY, but the user's key for OpenAI must not go to another provider.
      credentials: ["DASHSCOPE_API_KEY"],
      provider: url === undefined ? undefined : { urls: () => [url] },
      homeVariables: ["QWEN_HOME"],
      homePaths: [".qwen"],
      variants: { ...settings, skillsDir: ".qwen/skills" },
      reportsWork: true,
      version: "events",
      run: async (session) => runOverAcp(session, await dialectOf(session, settings, url)),
    },
    settings,
  );
}

const count = z.number().default(0);
const usageSchema = z.object({
  usage: z.object({ inputTokens: count, cachedReadTokens: count, totalTokens: count }),
});

async function dialectOf(session: Session, settings: Settings, url: string | undefined): Promise<Dialect> {
  const { workspace } = session.task;
  const { model = url && "qwen3-coder-plus", effort, trustRepository, requestRetries = 1 } = settings;
  const [settingsFile, trustFile] = [
    `${workspace.home}/.patchproof-qwen.json`,
    `${workspace.home}/.patchproof-qwen-trust.json`,
  ];
  const own = trustRepository ? undefined : await findOwnSettings(session);
  if (own !== undefined)
    session.warn(
      `The repository has ${own}, so Qwen Code loads no instruction file and no MCP server. Set \`trustRepository: true\`, or \`files: { ${own}: null }\`.`,
    );
  await workspace.writeFile(
    trustFile,
    JSON.stringify({ [workspace.root]: own ? "DO_NOT_TRUST" : "TRUST_FOLDER" }),
  );
  await workspace.writeFile(
    settingsFile,
    JSON.stringify({
      security: { folderTrust: { enabled: true } },
      privacy: { usageStatisticsEnabled: false },
      general: { enableAutoUpdate: false },
      // Each of these makes further calls to the model, for a later session that never comes.
      memory: { enableManagedAutoMemory: false, enableManagedAutoDream: false, enableAutoSkill: false },
      ui: { enableFollowupSuggestions: false },
      permissions: { deny: ["web_fetch", "web_search"] },
      // Its terminal is an optional dependency, and commands should run alike with it and without.
      tools: { shell: { enableInteractiveShell: false } },
      // By itself it waits on a rate limit for most of an hour, in silence, which would count as the agent's slowness.
      model: { reasoningEffort: effort, generationConfig: { maxRetries: requestRetries } },
    }),
  );
  const calls: Call[] = [];
  return {
    args: ["--acp", ...(url ? ["--auth-type", "openai"] : []), ...(model ? ["--model", model] : [])],
    env: {
      ...(url && { OPENAI_BASE_URL: url, OPENAI_API_KEY: session.launch.env.DASHSCOPE_API_KEY }),
      QWEN_CODE_SYSTEM_SETTINGS_PATH: settingsFile,
      QWEN_CODE_TRUSTED_FOLDERS_PATH: trustFile,
      QWEN_CODE_NO_RELAUNCH: "true",
    },
    model,
    takes(update) {
      const { usage } = usageSchema.safeParse(update._meta).data ?? {};
      if (!usage) return false;
      const { inputTokens: input, cachedReadTokens: cached, totalTokens } = usage;
      calls.push({ input, cached, output: Math.max(0, totalTokens - input) });
      reportCalls(session, calls);
      return false;
    },
  };
}

/** It loads instructions only in a folder that it trusts, and there it also obeys these, which could send the key elsewhere. */
async function findOwnSettings({ task: { workspace } }: Session): Promise<string | undefined> {
  for (const path of [".qwen/settings.json", ".qwen/.env", ".mcp.json"])
    if (await workspace.readFile(path)) return path;
  const variables = (await workspace.readFile(".env"))?.toString() ?? "";
  return /QWEN_|OPENAI_|_PROXY|NODE_(OPTIONS|TLS|EXTRA)|SSL_CERT/i.test(variables) ? ".env" : undefined;
}
