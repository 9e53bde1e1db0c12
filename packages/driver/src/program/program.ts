import { explainResult, findSecrets, succeeded } from "@patchproof/command-runner";
import type { Workspace } from "@patchproof/workspace";
import type { Availability, Driver, DriverContext, DriverResult, DriverTask } from "../types.js";
import { readSkills } from "../variants/skills.js";
import { Variants } from "../variants/variants.js";
import { providerFailure, statusInText } from "./failures.js";
import { preferLogin, prepareLaunch } from "./launch.js";
import { lacksProvider, reachOf, throughProxy } from "./network.js";
import { type Launch, Session } from "./session.js";
import type { ProgramSettings } from "./settings.js";
import type { Program } from "./types.js";

const MOUNT_HINT =
  "In the sandbox an agent sees its own program and little else. Its `mounts` show more, and have to exist.";

const START_HINT =
  "The program ended before its model had answered. Check the agent's command, args and files, and see stderr.log.";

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

/** A driver for a program: only its own credential, a HOME of its own, and the same failures as every other. */
export function programDriver(program: Program, settings: ProgramSettings): Driver {
  const { name, installHint, credentials = [] } = program;
  const keyHint =
    settings.home === "inherit"
      ? `Log in to ${program.command ?? "its program"} again, or give the agent a valid key with \`passEnv\`.`
      : credentials.length > 0
        ? `Set ${credentials.join(" or ")} to a valid key, or give the agent \`home: inherit\` to use your own login.`
        : "Give the agent a valid key with `passEnv`, or `home: inherit` to use your own login.";
  const reaches = reachOf(settings);
  const skills = readSkills(program.variants?.skills ?? []);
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

  async function runOnce(task: DriverTask, context: DriverContext, launch: Launch): Promise<DriverResult> {
    const secrets = [...launch.secrets, ...(context.secrets ?? [])];
    const variants = new Variants({ ...program.variants, skills });
    await variants.lay(task.workspace);
    const session = new Session(task, context, { ...launch, secrets }, variants);
    const exec: Workspace["exec"] = (command, options) =>
      task.workspace.exec(command, { ...options, signal: context.signal });
    if (program.version === "flag") {
      const found = await (version ??= probe(exec, launch));
      if (found.usable) session.report({ programVersion: found.programVersion });
      else version = undefined;
    }
    const result = await session.withVariants(await program.run(session));
    if (result.stopReason !== "crash" || session.hasWorked) return result;
    // One that did nothing, and cannot even tell its version here, is broken as a program and has not failed as an agent.
    const mayBeBroken =
      result.programVersion === undefined && program.version !== "none" && launch.command.length === 1;
    if (mayBeBroken && !(await probe(exec, launch)).usable) return { ...result, stopReason: "not_installed" };
    if (!program.reportsWork) return result;
    const cause = session.waitingOn ?? providerFailure(statusInText(result.summary), result.summary);
    if (cause.stopReason !== "crash") return { ...result, ...cause, summary: result.summary };
    return { ...result, stopReason: "not_installed", ...(!missesFile(task, result) && { hint: START_HINT }) };
  }

  async function logInAndRun(
    task: DriverTask,
    context: DriverContext,
    launch: Launch,
  ): Promise<DriverResult> {
    const withLogin = preferLogin(program, launch);
    let result = await runOnce(task, context, withLogin ?? launch);
    // A login may be in the system's keychain, so only the program can tell that there is none. That costs nothing.
    const refused = result.stopReason === "authentication" && !result.turns;
    if (withLogin && refused && program.login?.missing.test(result.summary))
      result = await runOnce(task, context, launch);
    const hints: Partial<Record<DriverResult["stopReason"], string>> = {
      authentication: keyHint,
      not_installed: missesFile(task, result) ? MOUNT_HINT : installHint,
      crash: missesFile(task, result) ? MOUNT_HINT : undefined,
    };
    const hint = hints[result.stopReason];
    return hint === undefined ? result : { hint, ...result };
  }

  return {
    name,
    keepsTimeLimit: true,
    reaches,
    knowsProvider: program.provider !== undefined,
    ...(skills.length > 0 && { settingsWithContents: { skills } }),

    secrets: () => prepareLaunch(program, settings).secrets,

    async check(exec, options) {
      const launch = prepareLaunch(program, settings);
      // A relative path leads into the workspace, which may not be there yet.
      const found: Availability =
        exec && !/^[^/]+\//.test(launch.command[0] ?? "")
          ? await probe(exec, launch, options?.findOnly ? true : undefined)
          : { usable: true };
      return found.usable ? (lacksProvider(program, settings) ?? lacksCredential(launch) ?? found) : found;
    },

    async run(task, context) {
      const launch = prepareLaunch(program, settings);
      const lack = lacksCredential(launch);
      if (lack?.usable === false)
        return { stopReason: "authentication", summary: lack.problem, hint: lack.hint };
      const unknown = lacksProvider(program, settings);
      if (unknown) return { stopReason: "not_installed", summary: unknown.problem, hint: unknown.hint };
      const run = (given: Launch): Promise<DriverResult> => logInAndRun(task, context, given);
      return reaches === "hosts" ? throughProxy(program, launch, task, context, run) : run(launch);
    },
  };
}

function missesFile({ workspace }: DriverTask, { summary }: DriverResult): boolean {
  return (
    workspace.confined &&
    /No such file|ENOENT|: not found|NOT_FOUND|Cannot find|can't (open|find)|No module named/i.test(summary)
  );
}
