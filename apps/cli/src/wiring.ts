import { join } from "node:path";
import { controlDrivers } from "@patchproof/driver";
import { acpDefinition } from "@patchproof/driver-acp";
import { agentSdkDefinition } from "@patchproof/driver-agent-sdk";
import { cliDrivers } from "@patchproof/driver-cli";
import { bubblewrap } from "@patchproof/sandbox";
import { tempClone } from "@patchproof/workspace-temp-clone";
import { home } from "./home.js";

/** The concrete parts that flows are given. */
export const wiring = {
  drivers: [...cliDrivers, agentSdkDefinition, acpDefinition, ...controlDrivers],
  executors: [tempClone()],
  sandbox: bubblewrap(),
  cacheDir: join(home(), "cache"),
  hidden: [home()],
};
