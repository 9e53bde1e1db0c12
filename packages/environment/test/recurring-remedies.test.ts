import { expect, test } from "vitest";
import { RecurringRemedies } from "../src/recurring-remedies.js";

const remedy = { symptom: "fails: (?<dependency>\\S+)", note: "it was skipped", after: [] };
const manifest = (devDependencies) => ({ "package.json": JSON.stringify({ devDependencies }) });

test.each([
  ["the same version of it", manifest({ bad: "1", other: "2" }), [remedy]],
  ["another version of it", manifest({ bad: "2", other: "1" }), []],
  ["none of it", manifest({ other: "1" }), []],
])("after a dependency's script has failed, the guess for an install with %s", (_, inputs, guessed) => {
  const task = { repository: {}, stack: { remedies: [remedy] } };
  new RecurringRemedies(task, manifest({ bad: "1", other: "1" })).read("fails: bad\n");
  expect(new RecurringRemedies(task, inputs).guess()).toEqual(guessed);
});
