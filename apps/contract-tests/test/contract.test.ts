import { networkInterfaces } from "node:os";
import { driverContract } from "@patchproof/driver/contract";
import { describe, expect, test } from "vitest";
import { harnessFor, SETTINGS } from "../src/harnesses.js";
import { newWorkspace } from "./helpers.js";

describe("contract", () => {
  for (const driver of Object.keys(SETTINGS)) {
    describe(driver, () => {
      for (const contract of driverContract)
        test(contract.name, async () => contract.run(harnessFor(driver), await newWorkspace()));
    });
  }
});

test("these tests can reach nothing but loopback", ({ skip }) => {
  skip(process.env.PATCHPROOF_TEST_ALL !== "1", "needs a network namespace; set PATCHPROOF_TEST_ALL=1");
  expect(Object.keys(networkInterfaces())).toEqual(["lo"]);
});
