import { spawnSync } from "node:child_process";
import { networkInterfaces } from "node:os";
import { driverContract } from "@patchproof/driver/contract";
import { bubblewrap } from "@patchproof/sandbox";
import { needs, SANDBOX } from "@patchproof/test-kit";
import { describe, expect, test } from "vitest";
import { harnessFor, SETTINGS } from "../src/harnesses.js";
import { NEEDS } from "../src/programs.js";
import { newWorkspace } from "./helpers.js";

const PROXY = `${SANDBOX} && command -v nsenter && command -v openssl`;
const isRestricted = spawnSync("sh", ["-c", PROXY]).status === 0;
const opening = isRestricted ? { sandbox: bubblewrap() } : {};

describe("contract", () => {
  for (const driver of Object.keys(SETTINGS)) {
    describe(driver, () => {
      for (const contract of driverContract)
        test(contract.name, async (context) => {
          needs(context, NEEDS[driver] ?? "true");
          await contract.run(harnessFor(driver, {}, isRestricted), await newWorkspace({}, opening));
        });
    });
  }
});

test("the contract is held in the sandbox, with only the model in reach", async (context) => {
  needs(context, PROXY);
  const workspace = await newWorkspace({}, opening);
  expect([isRestricted, workspace.confined]).toEqual([true, true]);
});

test("these tests can reach nothing but loopback", ({ skip }) => {
  skip(process.env.PATCHPROOF_TEST_ALL !== "1", "needs a network namespace; set PATCHPROOF_TEST_ALL=1");
  expect(Object.keys(networkInterfaces())).toEqual(["lo"]);
});
