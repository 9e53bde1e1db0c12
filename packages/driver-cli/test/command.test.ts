import { expect, test } from "vitest";
import { commandDriver } from "../src/index.js";
import { HANG, invoke, script } from "./helpers.js";

const run = (steps, settings) =>
  invoke(commandDriver({ command: script(steps), ...settings }), { limits: { maxTurns: 2 } });
const REFUSED = { type: "provider_error", status: 429 };

test.each([
  [
    "gets the prompt, its arguments and the turn limit",
    ['echo "$(cat) $1 $PATCHPROOF_MAX_TURNS"'],
    "completed",
    /^Fix it\. arg 2$/,
  ],
  ["crashes with any exit code but 0", ["echo Broken.; exit 3"], "crash", /3.*Broken\./s],
  [
    "is summed up by its last 2000 characters",
    ["printf 'start%02000d' 0"],
    "completed",
    /^\[… earlier output is in transcript.log …\]\n0{2000}$/,
  ],
  ["is not read for events", [REFUSED], "completed", /provider_error/],
])("a plain command %s", async (_, steps, stopReason, summary) => {
  expect((await run(steps, { args: ["arg"] })).result).toMatchObject({
    stopReason,
    summary: expect.stringMatching(summary),
  });
});

test.each([
  ["a provider's error, even with exit code 0,", "rate_limit", [REFUSED]],
  ["a first request that is refused", "not_installed", [{ ...REFUSED, status: 400 }]],
  [
    "a later request that is refused",
    "crash",
    [
      { type: "message", text: "Hm." },
      { ...REFUSED, status: 400 },
    ],
  ],
  ["an exit with code 1 and no event", "crash", ["exit 1"]],
  ["a message after a provider's error", "completed", [REFUSED, { type: "message", text: "Back." }]],
  ["`done`, whatever the exit code,", "completed", [{ type: "done" }, "exit 1"]],
  ["usage at both limits", "completed", [{ type: "usage", turns: 2, costUsd: 1 }]],
  ["a turn too many", "turn_limit", [{ type: "usage", turns: 3 }, HANG]],
  ["a cost above the limit", "cost_limit", [{ type: "usage", costUsd: 1.01 }, HANG]],
])("with events, %s ends as %s", async (_, stopReason, steps) => {
  expect((await run(steps, { output: "events", maxCost: 1 })).result.stopReason).toBe(stopReason);
});

test("each usage event takes the place of the last, and what cannot be read gets a warning", async () => {
  const steps = [
    { type: "usage", model: "big", tokens: { input: 1, output: 1 }, costUsd: 0.1 },
    { type: "usage", tokens: { input: 10, output: 2 }, costUsd: 0.3 },
    { type: "usage", costUsd: -1 },
    { type: "usage", cost: 9 },
    { type: "usage", cost: 10 },
    { type: "its own" },
  ];
  const { result, warnings } = await run(steps, { output: "events" });
  expect(warnings).toEqual([
    expect.stringMatching(/not valid.*costUsd/),
    expect.stringContaining("with `cost`"),
  ]);
  expect(result).toMatchObject({
    model: "big",
    tokens: { input: 10, cached: 0, output: 2 },
    cost: { usd: 0.3, estimated: false },
  });
});
