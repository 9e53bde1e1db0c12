import type { Availability } from "@patchproof/driver";
import type { Workspace } from "@patchproof/workspace";
import { localHost } from "@patchproof/workspace/kit";
import type { Agent } from "../types.js";

/** Whether an agent could run, without spending a token. Its program is looked for only if it is to run `here`. */
export async function checkAgent(
  { driver }: Agent,
  { here, askVersion }: { readonly here: boolean; readonly askVersion?: boolean },
): Promise<Availability> {
  if (!driver.check || !here) return (await driver.check?.()) ?? { usable: true };
  const host = localHost();
  const dir = await host.makeTempDir("patchproof-", []);
  const exec: Workspace["exec"] = (command, options) =>
    host.exec(command, { ...options, cwd: dir, env: { ...options?.env, HOME: dir } });
  return driver.check(exec, { findOnly: !askVersion }).finally(() => host.remove(dir));
}
