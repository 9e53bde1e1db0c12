import { findSecrets } from "@patchproof/command-runner";
import { needsOfServers } from "../variants/servers.js";
import type { Launch } from "./session.js";
import { type ProgramSettings, toArguments } from "./settings.js";
import type { Program } from "./types.js";

/** What the user passes on is taken for a credential, unless its name says otherwise. */
const PLAIN_SETTING = /(^|_)(REGION|LOCATION|MODEL|PROFILE|PROJECT|HOST|BASE_URL|PATH|DIR|HOME|VERSION)$/;

export function prepareLaunch(program: Program, settings: ProgramSettings): Launch {
  const pick = (names: readonly string[] = []): Record<string, string> =>
    Object.fromEntries(
      names.flatMap((name) =>
        Object.hasOwn(process.env, name) && process.env[name] ? [[name, process.env[name]]] : [],
      ),
    );
  const credentials = program.credentials ?? [];
  // An agent with a key of its own must not also get the user's, which might win.
  const hasOwnKey = credentials.some((name) => settings.env?.[name]);
  const passed = pick([...(hasOwnKey ? [] : credentials), ...(settings.passEnv ?? [])]);
  const inherited = pick([
    ...(program.connection ?? []),
    ...(settings.home === "inherit" ? (program.homeVariables ?? []) : []),
  ]);
  const env = { ...inherited, ...passed, ...settings.env };
  const inheritHome = settings.home === "inherit";
  const own = [
    ...(program.homePaths ?? []).map((path) => `~/${path}`),
    ...Object.values(pick(program.homeVariables)),
  ];
  const servers = needsOfServers(program.variants);
  const mounts = [
    ...servers.mounts,
    ...(settings.mounts ?? []).map((mount) => (typeof mount === "string" ? { path: mount } : mount)),
    // Writable, since a login is refreshed as it is used.
    ...own
      .filter((path) => inheritHome && /^~?\//.test(path))
      .map((path) => ({ path, writable: true, optional: true })),
  ];
  return {
    access: { network: (settings.network ?? true) === true, mounts, showProgram: true, inheritHome },
    settings,
    command: toArguments(settings.command ?? program.command ?? []),
    env,
    secrets: [
      ...Object.entries({ ...passed, ...pick(servers.passEnv) }).flatMap(([name, value]) =>
        value.length >= 8 && !PLAIN_SETTING.test(name) ? [value] : [],
      ),
      ...servers.secrets,
      ...findSecrets(env),
      ...findSecrets(process.env),
    ],
  };
}

/** The launch without the keys that would win over the user's login, if it has any that the agent did not ask for. */
export function preferLogin({ login }: Program, launch: Launch): Launch | undefined {
  const { home, env, passEnv } = launch.settings;
  if (home !== "inherit" || !login) return undefined;
  const unasked = login
    .beatenBy(launch.env)
    .filter((name) => launch.env[name] && !env?.[name] && !passEnv?.includes(name));
  if (unasked.length === 0) return undefined;
  const kept = Object.entries(launch.env).filter(([name]) => !unasked.includes(name));
  return { ...launch, env: Object.fromEntries(kept) };
}
