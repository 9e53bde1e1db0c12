import { explainResult, findSecrets, succeeded } from "@patchproof/command-runner";
import type { Workspace } from "@patchproof/workspace";
import type { Availability, Driver, DriverResult } from "../types.js";
import { type Launch, Session } from "./session.js";
import { type ProgramSettings, toArguments } from "./settings.js";

/** What the user passes on is taken for a credential, unless its name says otherwise. */
const PLAIN_SETTING = /(^|_)(REGION|LOCATION|MODEL|PROFILE|PROJECT|HOST|BASE_URL|PATH|DIR|HOME|VERSION)$/;

const MOUNT_HINT =
  "In the sandbox an agent sees its own program and little else. Its `mounts` show more, and have to exist.";

/** Looks for a program without starting it. Where one is there and could not start, it prints a key of `FLAWS`. */
const FIND = String.raw`if [ -f "$1" ] && [ ! -x "$1" ]; then echo mode; exit 1; fi
path=$(command -v "$1") || exit
if head -c 256 "$path" 2>/dev/null | head -n 1 | grep -q "^#!.*$(printf '\r')"; then echo crlf; exit 1; fi`;
const FLAWS: Partial<Record<string, { problem: string; hint: string }>> = {
  mode: { problem: "is not executable.", hint: "Run `chmod +x` on it." },
  crlf: {
    problem: "has Windows line ends, so its first line names no interpreter.",
    hint: "Save it with LF line ends.",
  },
};

/** What is particular to one agent program. */
export interface Program {
  readonly name: string;
  /** Its usual name, unless the settings give a `command`. */
  readonly command?: string;
  readonly installHint: string;
  /** The user's variables that it is given. Without any of them, and in a HOME of its own, it cannot log in. */
  readonly credentials?: readonly string[];
  /** Further variables of the user's that go with the credential, such as the provider's address. */
  readonly connection?: readonly string[];
  /** Those that say where its settings are, for `home: inherit`. */
  readonly homeVariables?: readonly string[];
  /** Where its login and settings are in HOME. In a sandbox, `home: inherit` shows only these. */
  readonly homePaths?: readonly string[];
  /** When its version is known: only by `--version`, also from its events, or not without running it. */
  readonly version: "flag" | "events" | "none";
  /** Starts it with `session.start`, and returns `session.conclude`. */
  run(session: Session): Promise<DriverResult>;
}

/** A driver for a program: only its own credential, a HOME of its own, and the same failures as every other. */
export function programDriver(program: Program, settings: ProgramSettings): Driver {
  const { name, installHint, credentials = [] } = program;
  const keyHint =
    credentials.length > 0
      ? `Set ${credentials.join(" or ")} to a valid key, or give the agent \`home: inherit\` to use your own login.`
      : "Give the agent a valid key with `passEnv`, or `home: inherit` to use your own login.";
  let version: Promise<Availability> | undefined;

  function lacksCredential({ env }: Launch): Availability | undefined {
    // With variables of the user's choosing it may log in some other way, such as through a cloud account.
    const mayLogIn =
      settings.home === "inherit" ||
      findSecrets(env).length > 0 ||
      [...(settings.passEnv ?? []), ...Object.keys(env).filter((key) => key.includes("_USE_"))].some(
        (key) => !credentials.includes(key),
      );
    if (credentials.length === 0 || mayLogIn || credentials.some((variable) => env[variable]))
      return undefined;
    return { usable: false, problem: `${name} has no credential.`, hint: keyHint };
  }

  async function probe(
    exec: Workspace["exec"],
    { command, env, access }: Launch,
    findOnly = program.version === "none",
  ): Promise<Availability> {
    const ask = findOnly ? ["/bin/sh", "-c", FIND, "sh", command[0] ?? ""] : [...command, "--version"];
    const result = await exec(ask, {
      timeoutMs: 60_000,
      mounts: access.mounts,
      showProgram: true,
      env: env.PATH === undefined ? {} : { PATH: env.PATH },
    });
    if (succeeded(result)) {
      return {
        usable: true,
        programVersion: findOnly ? undefined : /\d+\.\d+\S*/.exec(result.stdout.text)?.[0],
      };
    }
    const flaw = findOnly ? FLAWS[result.stdout.text.trim()] : undefined;
    if (flaw) return { usable: false, problem: `${command[0] ?? name} ${flaw.problem}`, hint: flaw.hint };
    const missing = findOnly || result.outcome.kind === "spawn_failed";
    const problem = missing
      ? `${command[0] ?? name} was not found.`
      : `\`${ask.join(" ")}\` ${explainResult(result, 2)}`;
    return { usable: false, problem, hint: installHint };
  }

  return {
    name,

    secrets: () => prepareLaunch(program, settings).secrets,

    async check(exec, options) {
      const launch = prepareLaunch(program, settings);
      // A relative path leads into the workspace, which may not be there yet.
      const found: Availability =
        exec && !/^[^/]+\//.test(launch.command[0] ?? "")
          ? await probe(exec, launch, options?.findOnly ? true : undefined)
          : { usable: true };
      return found.usable ? (lacksCredential(launch) ?? found) : found;
    },

    async run(task, context) {
      const launch = prepareLaunch(program, settings);
      const secrets = [...launch.secrets, ...(context.secrets ?? [])];
      const session = new Session(task, context, { ...launch, secrets });
      const lack = lacksCredential(session.launch);
      if (lack?.usable === false)
        return { stopReason: "authentication", summary: lack.problem, hint: lack.hint };
      const exec: Workspace["exec"] = (command, options) =>
        task.workspace.exec(command, { ...options, signal: context.signal });
      if (program.version === "flag") {
        const found = await (version ??= probe(exec, session.launch));
        if (found.usable) session.report({ programVersion: found.programVersion });
        else version = undefined;
      }
      let result = await program.run(session);
      // One that did nothing, and cannot even tell its version here, is broken as a program and has not failed as an agent.
      const didNothing =
        result.stopReason === "crash" && !result.turns && result.programVersion === undefined;
      if (
        didNothing &&
        program.version !== "none" &&
        launch.command.length === 1 &&
        !(await probe(exec, session.launch)).usable
      )
        result = { ...result, stopReason: "not_installed" };
      const missesFile =
        task.workspace.confined &&
        /No such file|ENOENT|: not found|NOT_FOUND|Cannot find|can't (open|find)|No module named/i.test(
          result.summary,
        );
      const hints: Partial<Record<DriverResult["stopReason"], string>> = {
        authentication: keyHint,
        not_installed: missesFile ? MOUNT_HINT : installHint,
        crash: missesFile ? MOUNT_HINT : undefined,
      };
      const hint = hints[result.stopReason];
      return hint === undefined ? result : { hint, ...result };
    },
  };
}

function prepareLaunch(program: Program, settings: ProgramSettings): Launch {
  const pick = (names: readonly string[] = []): Record<string, string> =>
    Object.fromEntries(names.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : [])));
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
  const mounts = [
    ...(settings.mounts ?? []).map((mount) => (typeof mount === "string" ? { path: mount } : mount)),
    // Writable, since a login is refreshed as it is used.
    ...own
      .filter((path) => inheritHome && /^~?\//.test(path))
      .map((path) => ({ path, writable: true, optional: true })),
  ];
  return {
    access: { network: settings.network ?? true, mounts, showProgram: true, inheritHome },
    settings,
    command: toArguments(settings.command ?? program.command ?? []),
    env,
    secrets: [
      ...Object.entries(passed).flatMap(([name, value]) =>
        value.length >= 8 && !PLAIN_SETTING.test(name) ? [value] : [],
      ),
      ...findSecrets(env),
      ...findSecrets(process.env),
    ],
  };
}
