import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { Driver, DriverDefinition } from "@patchproof/driver";
import type { DriverHarness, ScriptedAgent, ScriptStep } from "@patchproof/driver/contract";
import { acpDefinition, acpDrivers } from "@patchproof/driver-acp";
import { agentSdkDefinition } from "@patchproof/driver-agent-sdk";
import { cliDrivers } from "@patchproof/driver-cli";
import { startModelServer } from "@patchproof/test-kit";
import { APP_DIR, PROGRAMS } from "./programs.js";
import { secureFront } from "./secure-front.js";

export const KEY = "dummy-key-0123456789";

type Settings = Record<string, unknown> & { env?: Record<string, string>; files?: Record<string, string> };

const GEMINI_SETTINGS = JSON.stringify({
  security: { auth: { selectedType: "gemini-api-key" } },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false, maxAttempts: 1 },
});
/** What programs unpack or compile as they start takes them seconds, so these tests share it. `run.mjs` removes HOME. */
const UNPACKED = join(homedir(), "unpacked");
mkdirSync(UNPACKED, { recursive: true });

const claude = (baseUrl: string): Settings => ({
  baseUrl,
  model: "claude-sonnet-4-5",
  requestRetries: 0,
  env: { ANTHROPIC_API_KEY: KEY },
});

/** Each driver's settings for a model server at `url`. A new driver is one more entry. */
export const SETTINGS: Readonly<Record<string, (url: string) => Settings>> = {
  command: (url) => ({
    command: PROGRAMS.minimal,
    output: "events",
    env: { MODEL_URL: url, MODEL_KEY: KEY },
  }),
  "claude-code": (url) => ({ ...claude(url), command: PROGRAMS.claude }),
  "agent-sdk": claude,
  codex: (url) => ({
    command: PROGRAMS.codex,
    baseUrl: `${url}/v1`,
    requestRetries: 0,
    env: { CODEX_API_KEY: KEY },
  }),
  gemini: (url) => ({
    command: PROGRAMS.geminiOfKnownVersion,
    baseUrl: url,
    model: "gemini-2.5-pro",
    requestRetries: 0,
    env: { GEMINI_API_KEY: KEY },
  }),
  opencode: (url) => ({
    command: PROGRAMS.opencode,
    baseUrl: `${url}/v1`,
    model: "anthropic/claude-opus-4-6",
    // A run of seconds is over before Bun's optimising compilers repay their work.
    env: { ANTHROPIC_API_KEY: KEY, BUN_JSC_useDFGJIT: "0" },
  }),
  copilot: (url) => ({
    command: PROGRAMS.copilot,
    baseUrl: url,
    model: "claude-opus-4-6",
    env: {
      COPILOT_PROVIDER_API_KEY: KEY,
      COPILOT_PROVIDER_TYPE: "anthropic",
      COPILOT_PROVIDER_MAX_PROMPT_TOKENS: "900000",
      COPILOT_PKG_CACHE_HOME: UNPACKED,
    },
    mounts: [{ path: UNPACKED, writable: true }],
  }),
  "qwen-code": (url) => ({
    command: PROGRAMS.qwen,
    baseUrl: `${url}/v1`,
    requestRetries: 0,
    env: { DASHSCOPE_API_KEY: KEY, NODE_COMPILE_CACHE: UNPACKED },
    mounts: [{ path: UNPACKED, writable: true }],
  }),
  acp: (url) => ({
    command: [...PROGRAMS.gemini, "--acp", "--skip-trust", "--model", "gemini-2.5-pro"],
    env: { GEMINI_API_KEY: KEY, GOOGLE_GEMINI_BASE_URL: url, GEMINI_CLI_NO_RELAUNCH: "true" },
    files: { "~/.gemini/settings.json": GEMINI_SETTINGS },
  }),
};

const DEFINITIONS: readonly DriverDefinition[] = [
  ...cliDrivers,
  agentSdkDefinition,
  ...acpDrivers,
  acpDefinition,
];

interface Harness extends DriverHarness {
  /** `keys` holds the credential that came with each request. */
  start(script: readonly ScriptStep[]): Promise<ScriptedAgent & { readonly keys: readonly string[] }>;
}

/** The settings with which an agent reaches nothing but the model server, and that through the proxy. */
async function restricted(
  name: string,
  settingsAt: (url: string) => Settings,
  plainUrl: string,
): Promise<Settings> {
  // The `fetch` of Node 20 knows no proxy, so this one has the server's port passed in.
  if (name === "command") return { ...settingsAt(plainUrl), network: [new URL(plainUrl).host] };
  const { url, authority } = await secureFront(plainUrl);
  const settings = settingsAt(url);
  return {
    ...settings,
    network: name === "acp" ? [new URL(url).host] : "provider",
    mounts: [authority, ...((settings.mounts ?? []) as unknown[])],
    env: {
      ...settings.env,
      NODE_EXTRA_CA_CERTS: authority,
      CODEX_CA_CERTIFICATE: authority,
      SSL_CERT_FILE: authority,
    },
  };
}

/** `overrides` are settings, as in a suite. `isRestricted` takes a workspace in the sandbox. */
export function harnessFor(name: string, overrides: Settings = {}, isRestricted = false): Harness {
  const [definition, settingsAt] = [DEFINITIONS.find((candidate) => candidate.name === name), SETTINGS[name]];
  if (!definition || !settingsAt) throw new Error(`There is no harness named ${name}.`);
  const create = ({ files, ...settings }: Settings): Driver =>
    definition.schema(() => APP_DIR).parse(settings);
  return {
    async start(script) {
      const server = await startModelServer(script);
      const own = isRestricted ? await restricted(name, settingsAt, server.url) : settingsAt(server.url);
      const settings = { ...own, ...overrides };
      return {
        driver: create(settings),
        files: settings.files,
        secret: KEY,
        keys: server.keys,
        requests: () => server.requests,
        stop: () => server.stop(),
      };
    },
    missing: () => create({ ...settingsAt("http://127.0.0.1:1"), command: ["no-such-agent-program"] }),
  };
}
