import { setImmediate as settled } from "node:timers/promises";
import { expect, test } from "vitest";
import { Turns } from "../src/turns.js";

test("a candidate keeps its place between its runs of tests, while the next ones install", async () => {
  const [turns, started] = [new Turns(1), []];
  const [a, b, c, d] = [turns.take(), turns.take(), turns.take(), turns.take()];
  const start = (turn, name, phase, work = Promise.resolve()) =>
    turn.run(phase, () => (started.push(name), work));
  const endless = new Promise(() => undefined);

  await start(a, "a base", "baseline (base)");
  const waiting = start(b, "b base", "baseline (base)");
  void start(c, "c install", "install", endless);
  void start(d, "d install", "install", endless);
  void start(turns.take(), "one install too many", "install");
  await settled();
  await start(a, "a reference", "baseline (reference)");
  expect(started).toEqual(["a base", "c install", "d install", "a reference"]);

  a.end();
  await waiting;
  expect(started.slice(4)).toEqual(["b base"]);
});
