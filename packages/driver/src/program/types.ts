import type { DriverResult } from "../types.js";
import type { VariantSettings } from "../variants/settings.js";
import type { Launch, Session } from "./session.js";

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
  /** For a program that would pass over the user's login for a key. With `home: inherit`, the login comes first. */
  readonly login?: {
    /** The credentials that would be used in its place, given the agent's other variables. */
    beatenBy(env: Launch["env"]): readonly string[];
    /** What the program says when there is no login at all. */
    readonly missing: RegExp;
  };
  /** Where its model is. Without it, the program cannot be held to `network: provider`. */
  readonly provider?: {
    /** The addresses that it needs for its model and its login, as URLs. */
    urls(launch: Pick<Launch, "env" | "settings">): readonly string[];
    /** Hosts that it asks for by itself and does without. They are refused, and the agent is not flagged for that. */
    readonly needless?: readonly string[];
  };
  /** What its agent is given. Skills are laid into `skillsDir`, inside HOME; `run` passes on the rest from `session.variants`. */
  readonly variants?: VariantSettings & { readonly skillsDir?: string };
  /** Whether all work of its model shows in the session. If so, a crash before any is not blamed on the agent. */
  readonly reportsWork?: boolean;
  /** When its version is known: only by `--version`, also from its events, or not without running it. */
  readonly version: "flag" | "events" | "none";
  /** Starts it with `session.start`, and returns `session.conclude`. */
  run(session: Session): Promise<DriverResult>;
}
