import { spawnSync } from "node:child_process";
import { driverContract } from "@patchproof/driver/contract";
import { bubblewrap } from "@patchproof/sandbox";
import { needs, SANDBOX } from "@patchproof/test-kit";
import { describe, test } from "vitest";
import { harnessFor } from "../src/harnesses.js";
import { NEEDS } from "../src/programs.js";
import { newWorkspace } from "./helpers.js";

export const PROXY = `${SANDBOX} && command -v nsenter && command -v openssl`;
export const isRestricted = spawnSync("sh", ["-c", PROXY]).status === 0;
export const opening = isRestricted ? { sandbox: bubblewrap() } : {};

/** The drivers are spread over two files, which run side by side. */
export function holdToContract(drivers) {
  describe("contract", () => {
    for (const driver of drivers) {
      describe(driver, () => {
        for (const contract of driverContract)
          test(contract.name, async (context) => {
            needs(context, NEEDS[driver] ?? "true");
            await contract.run(harnessFor(driver, {}, isRestricted), await newWorkspace({}, opening));
          });
      });
    }
  });
}
