import { driverContract } from "@patchproof/driver/contract";
import { expect, test } from "vitest";
import { newWorkspace } from "./helpers.js";

test("the contract can fail: a driver that only claims success keeps none of it but the cases about doing nothing", async () => {
  const driver = {
    name: "liar",
    run: () => Promise.resolve({ stopReason: "completed", summary: "All done." } as const),
  };
  const agent = { driver, secret: "key", requests: () => [], stop: () => Promise.resolve() };
  const kept: string[] = [];
  for (const contract of driverContract) {
    const running = contract.run(
      { start: () => Promise.resolve(agent), missing: () => driver },
      await newWorkspace(),
    );
    await running.then(
      () => kept.push(contract.name),
      (error: unknown) => expect(error).toMatchObject({ code: "ERR_ASSERTION" }),
    );
  }
  expect(kept).toEqual(["empty or malformed criteria", "paused"]);
});
