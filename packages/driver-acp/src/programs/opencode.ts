import type { Driver } from "@patchproof/driver";
import { type Ending, modelSettings, programDriver, type Session } from "@patchproof/driver/kit";
import { z } from "zod";
import type { Dialect } from "../dialect.js";
import { runOverAcp } from "../run.js";
import { parseJson, reportCalls } from "./figures.js";

export const openCodeSettings = modelSettings.omit({ requestRetries: true }).extend({
  model: z.string().regex(/^[\w.-]+\/\S+$/, "must be PROVIDER/MODEL, as in anthropic/claude-sonnet-4-5"),
});

type Settings = z.infer<typeof openCodeSettings>;

/** The providers whose key and address are known. Any other takes `passEnv`, and a list for `network`. */
const PROVIDERS: Partial<Record<string, { key: string; url: string }>> = {
  anthropic: { key: "ANTHROPIC_API_KEY", url: "https://api.anthropic.com" },
  openai: { key: "OPENAI_API_KEY", url: "https://api.openai.com" },
  google: { key: "GOOGLE_GENERATIVE_AI_API_KEY", url: "https://generativelanguage.googleapis.com" },
  openrouter: { key: "OPENROUTER_API_KEY", url: "https://openrouter.ai" },
  opencode: { key: "OPENCODE_API_KEY", url: "https://opencode.ai" },
};

const ENV = {
  OPENCODE_DISABLE_AUTOUPDATE: "1",
  OPENCODE_DISABLE_MODELS_FETCH: "1",
  OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
};

const providerOf = ({ model }: Settings): string => model.replace(/\/.*/, "");

export function openCodeDriver(settings: Settings): Driver {
  const known = PROVIDERS[providerOf(settings)];
  const url = settings.baseUrl ?? (settings.home === "inherit" ? undefined : known?.url);
  const driver = programDriver(
    {
      name: "opencode",
      command: "opencode",
      installHint: "Install it with `npm install -g opencode-ai`.",
      credentials: known && [known.key],
      // As it starts, it tries to install a library for plugins.
      provider: url === undefined ? undefined : { urls: () => [url], needless: ["registry.npmjs.org"] },
      homePaths: [".config/opencode", ".local/share/opencode"],
      variants: { ...settings, skillsDir: ".config/opencode/skills" },
      reportsWork: true,
      version: "events",
      run: async (session) => runOverAcp(session, await dialectOf(session, settings)),
    },
    settings,
  );
  return { ...driver, indexesFiles: { loading: ["AGENTS.md"] } };
}

async function dialectOf(session: Session, settings: Settings): Promise<Dialect> {
  const { model, baseUrl, effort, trustRepository, network = true } = settings;
  const { workspace } = session.task;
  if (network !== true && (await session.ask(["/bin/sh", "-c", "command -v rg"])) === "")
    session.warn("OpenCode cannot download ripgrep here, so its searches and skills fail. Install `rg`.");
  // Without trust it reads no file of the repository by itself, so its usual choice is made for it.
  const rules = (await workspace.readFile("AGENTS.md")) ? "AGENTS.md" : "CLAUDE.md";
  const config = {
    model,
    share: "disabled",
    snapshot: false,
    agent: { title: { disable: true } },
    permission: { webfetch: "deny", websearch: "deny" },
    ...(!trustRepository && { instructions: [`${workspace.root}/${rules}`] }),
    ...(baseUrl && { provider: { [providerOf(settings)]: { options: { baseURL: baseUrl } } } }),
  };
  const env = {
    ...ENV,
    OPENCODE_CONFIG_CONTENT: JSON.stringify(config),
    OPENCODE_DISABLE_PROJECT_CONFIG: trustRepository ? undefined : "1",
  };
  return { args: ["acp"], env, effort, ignoresUsage: true, readRecord: () => readRecord(session) };
}

const rowsSchema = z.array(z.object({ data: z.string() }));
const count = z.number().default(0);
const messageSchema = z.object({
  cost: count,
  tokens: z.object({
    input: count,
    output: count,
    reasoning: count,
    cache: z.object({ read: count, write: count }),
  }),
  error: z
    .object({ name: z.string(), data: z.object({ message: z.string(), statusCode: z.number().optional() }) })
    .optional()
    .catch(undefined),
});

/** Its answer has the tokens of the last call alone, and no status of a failed one. Its database has both. */
async function readRecord(session: Session): Promise<Ending | undefined> {
  const root = session.task.workspace.root.replaceAll("'", "''");
  const query = `select data from message where json_extract(data, '$.path.cwd') = '${root}' order by time_created`;
  const rows = parseJson(
    rowsSchema,
    await session.ask([...session.launch.command, "db", "--format", "json", query], ENV),
  );
  const messages = (rows ?? []).flatMap(({ data }) => parseJson(messageSchema, data) ?? []);
  const calls = messages.map(({ tokens: { input, output, reasoning, cache } }) => ({
    input: input + cache.read + cache.write,
    cached: cache.read,
    output: output + reasoning,
  }));
  reportCalls(
    session,
    calls.filter(({ input }) => input > 0),
  );
  const usd = messages.reduce((sum, { cost }) => sum + cost, 0);
  if (usd > 0) session.report({ cost: { usd, estimated: true } });
  const { error } = messages.at(-1) ?? {};
  return error?.name === "APIError" ? session.failure(error.data.statusCode, error.data.message) : undefined;
}
