import { setImmediate as tick } from "node:timers/promises";
import { expect, test } from "vitest";
import { Pace } from "../src/internal.js";

test("a rate limit halves how many attempts of an agent work at a time", async () => {
  const pace = new Pace(8);
  let [active, most] = [0, 0];
  const batch = (inside = () => undefined) =>
    Promise.all(
      Array.from({ length: 8 }, () =>
        pace.run(async () => {
          most = Math.max(most, ++active);
          await tick();
          inside();
          await tick();
          active--;
        }),
      ),
    );
  await batch(() => pace.slowDown(200));
  const before = most;
  most = 0;
  await batch();
  expect([before, most]).toEqual([8, 4]);
});
