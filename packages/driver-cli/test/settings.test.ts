import { tempDir } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { cliDrivers } from "../src/index.js";
import { invoke } from "./helpers.js";

const parse = (name, settings, dir = ".") =>
  cliDrivers
    .find((driver) => driver.name === name)
    .schema(() => dir)
    .safeParse(settings);

test.each([
  ["codex", { maxCost: 1 }, "maxCost", "reports no cost"],
  ["gemini", { maxCost: 1 }, "maxCost", "reports no cost"],
  ["codex", { requestRetries: 0, home: "inherit" }, "requestRetries", "does not go with"],
  ["command", { command: "x", maxCost: 1 }, "maxCost", "plain output"],
  ["command", { command: "x 'y" }, "command", "quotes"],
  ["command", {}, "command", "Invalid"],
  ["command", { command: "x", model: "big" }, "", "model"],
  ["claude-code", { model: "--help" }, "model", "a model's name"],
  ["claude-code", { baseUrl: "ftp://gateway.test" }, "baseUrl", "http or https"],
])("%s refuses %j", (name, settings, path, message) => {
  const issues = parse(name, settings).error?.issues.map((issue) => [issue.path.join(), issue.message]);
  expect(issues).toEqual([[path, expect.stringContaining(message)]]);
});

test.each([
  ["claude-code", { maxCost: 1, requestRetries: 0, home: "inherit" }],
  ["codex", { maxCost: 1, prices: { input: 1, output: 2 } }],
  ["gemini", { requestRetries: 0 }],
  ["command", { command: "x", maxCost: 1, output: "events" }],
])("%s takes %j", (name, settings) => {
  expect(parse(name, settings).data?.name).toBe(name);
});

test("a program's relative path starts at the folder of the file that names it", async () => {
  const dir = tempDir({ "agent.sh": "#!/bin/sh\necho Found." });
  expect((await invoke(parse("command", { command: "./agent.sh" }, dir).data)).result.summary).toBe("Found.");
});
