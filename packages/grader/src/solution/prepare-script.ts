import type { GradingTask } from "@patchproof/task";
import type { InstalledTask } from "../types.js";

type Stack = InstalledTask["stack"];

const STARTS_AN_INSTALL = /(^|\/)package\.json$|lock|shrinkwrap/;

/**
 * The stack without Node's `prepare` script, where that alone gives each commit an install of its own. Undefined
 * otherwise, and where the fix would start an install, which would run the script on one side only.
 */
export function withoutPrepareScript(stack: Stack, { solution }: GradingTask): Stack | undefined {
  const { shared } = stack;
  const [only, ...others] = shared?.rest ?? [];
  const isPrepare = Array.isArray(only) && only.at(-1) === "prepare" && others.length === 0;
  const installs = solution?.reference.changes.some(({ path }) => STARTS_AN_INSTALL.test(path));
  return shared && isPrepare && !installs ? { ...stack, shared: { ...shared, rest: [] } } : undefined;
}
