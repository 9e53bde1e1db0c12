import { controlDrivers } from "@patchproof/driver";
import { cliDrivers } from "@patchproof/driver-cli";
import { tempClone } from "@patchproof/workspace-temp-clone";

export const drivers = [...cliDrivers, ...controlDrivers];
export const executors = [tempClone()];
