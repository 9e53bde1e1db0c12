import { expect, onTestFinished, test, vi } from "vitest";
import { KnownWorkers } from "../src/known-workers.js";
import { PROTOCOL } from "../src/protocol.js";

function known(results = []) {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const run = { results, setCapacity: vi.fn(), notify: vi.fn(), warn: vi.fn() };
  const workers = new KnownWorkers(run, "redis://box");
  const wait = (ms) => {
    vi.advanceTimersByTime(ms);
    workers.count();
  };
  return { ...run, workers, wait };
}

const present = (name, slots, protocol = PROTOCOL) => ({ protocol, id: name, name, slots });
const result = (name, baseline, more = {}) => ({
  taskId: "t",
  worker: { name, toolchain: "node", baseline },
  ...more,
});

test("the capacity is the sum of each worker's latest slots, until it falls silent", () => {
  const { workers, wait, setCapacity } = known();
  for (const each of [present("a", 2), present("b", 3)]) workers.hear(each);
  wait(3000);
  workers.hear(present("a", 1));
  wait(3000);
  wait(3000);
  expect(setCapacity.mock.calls.flat()).toEqual([2, 5, 5, 4, 1, 0]);
});

test("that no worker listens is told once for each spell without one", () => {
  const { workers, wait, notify } = known();
  const toldAfter = (ms) => (wait(ms), notify.mock.calls.length);
  expect([1000, 5000, 5000].map(toldAfter)).toEqual([0, 1, 1]);
  workers.hear(present("a", 1));
  expect([1000, 5000].map(toldAfter)).toEqual([1, 2]);
  expect(notify).toHaveBeenLastCalledWith(expect.stringContaining("patchproof worker --queue redis://box"));
});

test("a worker of another protocol is named once, and not counted on", () => {
  const { workers, notify, setCapacity } = known();
  workers.hear(present("old", 4, 0));
  workers.hear(present("old", 4, 0));
  expect(notify.mock.calls).toEqual([[expect.stringContaining("old has protocol 0")]]);
  expect(setCapacity).toHaveBeenLastCalledWith(0);
});

test.each([
  [["a"], true],
  [["a", "b"], false],
])("besides %j, a worker with a slot is left: %s", (names, left) => {
  const { workers } = known();
  for (const each of [present("a", 1), present("b", 1), present("draining", 0)]) workers.hear(each);
  expect(workers.hasOthersThan(names)).toBe(left);
});

const DISAGREE = "t: Workers disagree on its baseline: a (node) has 1; b (node) has 2.";

test.each([
  ["another baseline is a warning", result("b", "2"), [DISAGREE]],
  ["the same baseline is none", result("b", "1"), []],
  ["no baseline is none", result("b", undefined), []],
  ["another task's baseline is none", result("b", "2", { taskId: "u" }), []],
  ["an edited task's baseline is none", result("b", "2", { taskFingerprint: "new" }), []],
])("after a first worker's result, %s", (_, second, warnings) => {
  const { workers, warn } = known();
  workers.review(result("a", "1"));
  workers.review(second);
  expect(warn.mock.calls.flat()).toEqual(warnings);
});

test("a resumed run remembers the baselines of its results", () => {
  const { workers, warn } = known([result("a", "1")]);
  workers.review(result("b", "2"));
  expect(warn).toHaveBeenCalledWith(DISAGREE);
});
