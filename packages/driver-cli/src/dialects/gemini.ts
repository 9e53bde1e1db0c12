import type { Driver } from "@patchproof/driver";
import { programDriver, type Session } from "@patchproof/driver/kit";
import stripJsonComments from "strip-json-comments";
import { z } from "zod";
import { flag, IDLE_TIMEOUT_MS, parseLine } from "../json-lines.js";
import { geminiProvider } from "../providers.js";
import type { ModelSettings } from "../settings.js";
import { geminiReader } from "./gemini-events.js";
import { withoutMentions } from "./gemini-prompt.js";

const section = z.record(z.string(), z.unknown());

export function geminiDriver(settings: ModelSettings = {}): Driver {
  const { baseUrl, trustRepository } = settings;
  return programDriver(
    {
      name: "gemini",
      command: "gemini",
      installHint: "Install it with `npm install -g @google/gemini-cli`.",
      credentials: ["GEMINI_API_KEY"],
      connection: ["GOOGLE_GEMINI_BASE_URL"],
      provider: geminiProvider(settings),
      homeVariables: ["GEMINI_CLI_HOME", "GOOGLE_CLOUD_PROJECT"],
      homePaths: [".gemini"],
      variants: { ...settings, skillsDir: ".gemini/skills" },
      reportsWork: true,
      version: "flag",
      async run(session) {
        if (settings.home !== "inherit") await writeSettings(session, settings);
        const reader = geminiReader(session);
        const argv = [
          ...[...session.launch.command, "--output-format", "stream-json", "--approval-mode", "yolo"],
          // Both ways of trusting a folder load GEMINI.md, but only the variable starts its hooks and MCP servers.
          ...(trustRepository ? [] : ["--skip-trust"]),
          ...flag("--model", settings.model),
          ...(settings.args ?? []),
        ];
        const exit = await session.start(argv, {
          stdin: await withoutMentions(session),
          // Otherwise it starts itself a second time, only to raise its memory limit.
          env: {
            GEMINI_CLI_NO_RELAUNCH: "true",
            GEMINI_CLI_TRUST_WORKSPACE: trustRepository ? "true" : undefined,
          },
          idleTimeoutMs: IDLE_TIMEOUT_MS,
          onLine: reader.read,
          onErrorLine: reader.readError,
        });
        if (settings.skills?.length && session.hasWorked && !session.isStopping) await findSkills(session);
        return session.conclude(exit, await reader.afterExit(exit));
      },
    },
    { ...settings, env: { ...(baseUrl && { GOOGLE_GEMINI_BASE_URL: baseUrl }), ...settings.env } },
  );
}

/** Neither its events nor its record name its skills, so it is asked. */
async function findSkills(session: Session): Promise<void> {
  const argv = [...session.launch.command, "skills", "list"];
  const listed = await session.ask(argv, { GEMINI_CLI_NO_RELAUNCH: "true" });
  if (/skills/i.test(listed))
    session.variants.sawSkills((name) => listed.includes(`/.gemini/skills/${name}/`));
}

/** Much can only be set in this file. A section that the agent's `files` put there is kept, and added to. */
async function writeSettings(
  { task, launch, variants }: Session,
  { requestRetries }: ModelSettings,
): Promise<void> {
  const path = `${task.workspace.home}/.gemini/settings.json`;
  const text = (await task.workspace.readFile(path))?.toString() ?? "{}";
  const given = parseLine(section, stripJsonComments(text).trim());
  // Gemini will say what is wrong with it.
  if (!given) return;
  const ours = {
    security: launch.env.GEMINI_API_KEY ? { auth: { selectedType: "gemini-api-key" } } : {},
    privacy: { usageStatisticsEnabled: false },
    telemetry: { enabled: false },
    general: {
      enableAutoUpdate: false,
      enableAutoUpdateNotification: false,
      maxAttempts: requestRetries === undefined ? undefined : requestRetries + 1,
    },
    model: { maxSessionTurns: task.limits.maxTurns },
    // Or it attaches any file whose name holds a word that follows an `@` in the prompt.
    context: { fileFiltering: { enableRecursiveFileSearch: false } },
    // A repository's .env could send the key elsewhere, and the fix may be on the web.
    advanced: { ignoreLocalEnv: true },
    tools: { exclude: ["google_web_search", "web_fetch"] },
    mcpServers: Object.fromEntries(
      Object.entries(variants.servers).map(([name, server]) => [
        name,
        "url" in server ? { ...server, type: "http" } : server,
      ]),
    ),
  };
  await task.workspace.writeFile(path, JSON.stringify(withDefaults(given, ours)));
}

function withDefaults(given: unknown, ours: unknown): unknown {
  const [theirs, defaults] = [section.safeParse(given).data, section.safeParse(ours).data];
  if (!theirs || !defaults) return given ?? ours;
  const merged = Object.entries(defaults).map(([key, value]) => [key, withDefaults(theirs[key], value)]);
  return { ...theirs, ...Object.fromEntries(merged) };
}
