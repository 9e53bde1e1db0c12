import type { Driver } from "@patchproof/driver";
import { programDriver, type Session } from "@patchproof/driver/kit";
import { flag, IDLE_TIMEOUT_MS } from "../json-lines.js";
import { codexProvider } from "../providers.js";
import type { ModelSettings } from "../settings.js";
import { codexReader } from "./codex-events.js";

const CREDENTIALS = ["CODEX_API_KEY", "OPENAI_API_KEY"];
const CONFIG = [
  'approval_policy="never"',
  // Its own sandbox does not start in most containers, and would hold it to other rules than the other agents.
  'sandbox_mode="danger-full-access"',
  'web_search="disabled"',
  "check_for_update_on_startup=false",
  "analytics.enabled=false",
  "feedback.enabled=false",
  'otel.metrics_exporter="none"',
];
const WITHOUT_ACCOUNT = ["features.plugins=false", "features.apps=false"];

export function codexDriver(settings: ModelSettings = {}): Driver {
  return programDriver(
    {
      name: "codex",
      command: "codex",
      installHint: "Install it with `npm install -g @openai/codex`.",
      credentials: CREDENTIALS,
      connection: ["OPENAI_BASE_URL"],
      provider: codexProvider(settings),
      homeVariables: ["CODEX_HOME"],
      homePaths: [".codex"],
      variants: { ...settings, skillsDir: ".agents/skills" },
      login: {
        // It sends no login to a gateway, and takes OPENAI_API_KEY only where its settings name that.
        beatenBy: () => (settings.baseUrl === undefined ? ["CODEX_API_KEY"] : []),
        missing: /Missing bearer|Missing environment variable|not logged in/i,
      },
      reportsWork: true,
      version: "flag",
      async run(session) {
        const reader = codexReader(session);
        const servers = serversOf(session);
        const config = [
          ...servers.config,
          ...(settings.effort === undefined ? [] : [`model_reasoning_effort="${settings.effort}"`]),
          ...CONFIG,
          ...(settings.home === "inherit" ? [] : WITHOUT_ACCOUNT),
          ...provider(session, settings),
        ];
        const argv = [
          ...[...session.launch.command, "exec", "--json", "--skip-git-repo-check"],
          ...config.flatMap((setting) => ["-c", setting]),
          ...(settings.trustRepository ? ["--trust", "--dangerously-bypass-hook-trust"] : []),
          ...flag("--model", settings.model),
          ...(settings.args ?? []),
          "-",
        ];
        session.report({ model: settings.model });
        const exit = await session.start(argv, {
          stdin: session.task.prompt,
          env: servers.env,
          idleTimeoutMs: IDLE_TIMEOUT_MS,
          onLine: reader.read,
        });
        await reader.catchUp();
        if (settings.skills?.length) await reader.findSkills();
        return session.conclude(exit);
      },
    },
    settings,
  );
}

/** Headers go by variables, since they may hold a key and arguments can be read by every process. */
function serversOf({ variants }: Session): { config: string[]; env: Record<string, string> } {
  const env: Record<string, string> = {};
  const config = Object.entries(variants.servers).map(([name, server]) => {
    if ("command" in server)
      return `mcp_servers.${name}={command=${JSON.stringify(server.command)},args=${JSON.stringify(server.args)}}`;
    const headers = Object.entries(server.headers ?? {}).map(([header, value]) => {
      const variable = `MCP_HEADER_TOKEN_${Object.keys(env).length}`;
      env[variable] = value;
      return `${JSON.stringify(header)}="${variable}"`;
    });
    return `mcp_servers.${name}={url=${JSON.stringify(server.url)},env_http_headers={${headers.join(",")}}}`;
  });
  return { config, env };
}

/** With a key, the provider is spelt out, so that it is the same whether or not a gateway stands in between. */
function provider({ launch }: Session, { baseUrl, home, requestRetries }: ModelSettings): string[] {
  const key = CREDENTIALS.find((name) => launch.env[name]);
  if (baseUrl === undefined && (home === "inherit" || key === undefined)) return [];
  const fields = {
    name: "OpenAI",
    base_url: baseUrl ?? launch.env.OPENAI_BASE_URL ?? "https://api.openai.com/v1",
    wire_api: "responses",
    env_key: key,
    request_max_retries: requestRetries,
    stream_max_retries: requestRetries,
  };
  const table = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined ? [] : [`${name}=${JSON.stringify(value)}`],
  );
  return ['model_provider="patchproof"', `model_providers.patchproof={${table.join(",")}}`];
}
