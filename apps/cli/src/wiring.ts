import { controlDrivers } from "@patchproof/driver";
import { acpDefinition } from "@patchproof/driver-acp";
import { agentSdkDefinition } from "@patchproof/driver-agent-sdk";
import { cliDrivers } from "@patchproof/driver-cli";
import { tempClone } from "@patchproof/workspace-temp-clone";

export const drivers = [...cliDrivers, agentSdkDefinition, acpDefinition, ...controlDrivers];
export const executors = [tempClone()];
