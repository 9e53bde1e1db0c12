import { setImmediate as tick } from "node:timers/promises";
import { expect, test } from "vitest";
import { AgentThrottle } from "../src/agent-throttle.js";

test("a rate limit holds an agent's attempts back, and halves how many work at a time", async () => {
  const throttle = new AgentThrottle(8);
  let [active, most] = [0, 0];
  const batch = (inside = () => undefined) =>
    Promise.all(
      Array.from({ length: 8 }, () =>
        throttle.run(async () => {
          most = Math.max(most, ++active);
          await tick();
          inside();
          await tick();
          active--;
        }),
      ),
    );
  const start = performance.now();
  await batch(() => throttle.slowDown(200));
  const before = most;
  // Attempts that wait are woken one by one, so the next batch is counted once the wait is over.
  expect(await throttle.run(() => Promise.resolve(performance.now()))).toBeGreaterThanOrEqual(start + 200);
  most = 0;
  await batch();
  expect([before, most]).toEqual([8, 4]);
});
