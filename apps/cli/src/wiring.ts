import { join } from "node:path";
import { loadOwnDrivers } from "@patchproof/attempt";
import { controlDrivers } from "@patchproof/driver";
import { acpDefinition, acpDrivers } from "@patchproof/driver-acp";
import { agentSdkDefinition } from "@patchproof/driver-agent-sdk";
import { cliDrivers } from "@patchproof/driver-cli";
import { bubblewrap } from "@patchproof/sandbox";
import type { Config, Settings } from "@patchproof/suite";
import type { Executor } from "@patchproof/workspace";
import { cloneKeep } from "@patchproof/workspace-clone-keep";
import { container } from "@patchproof/workspace-container";
import { devbox } from "@patchproof/workspace-devbox";
import { tempClone } from "@patchproof/workspace-temp-clone";
import { ProjectRegistry, worktree } from "@patchproof/workspace-worktree";
import { cacheFolder, home } from "./home.js";

/** The concrete parts that flows are given. */
export const wiring = {
  drivers: [...cliDrivers, agentSdkDefinition, ...acpDrivers, acpDefinition, ...controlDrivers],
  sandbox: bubblewrap({ overlay: process.env.PATCHPROOF_OVERLAY !== "off" }),
  cacheDir: cacheFolder(),
  hidden: [home()],
};

/** The same, with the drivers that these files bring. Those may open a workspace's files by their paths, so they get copies. */
export async function wiringFor(...files: (Config | undefined)[]): Promise<typeof wiring> {
  const own = await loadOwnDrivers(files);
  return own.length === 0
    ? wiring
    : { ...wiring, drivers: [...wiring.drivers, ...own], sandbox: bubblewrap() };
}

export const registry = new ProjectRegistry(join(home(), "projects"));

/** The first is the default. `--devbox` names hosts, and keeps what else the files say about a devbox. */
export function executorsFor(flags: Settings = {}, ...files: (Config | undefined)[]): Executor[] {
  const written = files.find((file) => file?.settings.devbox)?.settings.devbox;
  const box = flags.devbox ? { ...written, provision: undefined, ...flags.devbox } : written;
  return [
    tempClone(),
    cloneKeep({ registry }),
    worktree({ registry, checkout: "." }),
    devbox({ ...box, leaseDir: join(home(), "leases") }),
    container(),
  ];
}
