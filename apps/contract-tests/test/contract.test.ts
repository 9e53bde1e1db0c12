import { networkInterfaces } from "node:os";
import { acpDrivers } from "@patchproof/driver-acp";
import { needs } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { SETTINGS } from "../src/harnesses.js";
import { holdToContract, isRestricted, opening, PROXY } from "./contract.js";
import { newWorkspace } from "./helpers.js";

holdToContract(Object.keys(SETTINGS).filter((driver) => !acpDrivers.some(({ name }) => name === driver)));

test("the contract is held in the sandbox, with only the model in reach", async (context) => {
  needs(context, PROXY);
  const workspace = await newWorkspace({}, opening);
  expect([isRestricted, workspace.confined]).toEqual([true, true]);
});

test("these tests can reach nothing but loopback", ({ skip }) => {
  skip(process.env.PATCHPROOF_TEST_ALL !== "1", "needs a network namespace; set PATCHPROOF_TEST_ALL=1");
  expect(Object.keys(networkInterfaces())).toEqual(["lo"]);
});
