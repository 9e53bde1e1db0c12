import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { type LogEvent, openAttemptLog, readAttemptLog } from "../src/index.js";

async function read(file, options = {}) {
  const events: LogEvent[] = [];
  for await (const event of readAttemptLog(file, options)) events.push(event);
  return events;
}

async function sample(text = "héllo\n\u2028") {
  const file = join(tempDir(), "a/log.jsonl");
  const log = openAttemptLog(file, { attemptId: "a1", mode: "dry_run", taskId: "t" });
  await log.phase("agent", () => Promise.resolve().then(() => log.append({ type: "message", text })));
  log.mode = "paused";
  log.end({ type: "attempt_aborted", reason: "paused" });
  return { file, log };
}

test("every event has the attempt, its number, a time and the mode", async () => {
  const text = "é".repeat(200_000);
  const events = await read((await sample(text)).file);
  expect(events.map(({ attemptId, seq, mode, type }) => [attemptId, seq, mode, type])).toEqual([
    ["a1", 0, "dry_run", "attempt_started"],
    ["a1", 1, "dry_run", "phase_started"],
    ["a1", 2, "dry_run", "message"],
    ["a1", 3, "dry_run", "phase_ended"],
    ["a1", 4, "paused", "attempt_aborted"],
  ]);
  expect(events[2]).toMatchObject({ text, formatVersion: 1, time: expect.stringMatching(/^\d{4}-.*Z$/) });
});

test("cut at any byte, it gives the whole events before the cut", async () => {
  const { file } = await sample();
  const [bytes, whole] = [readFileSync(file), await read(file)];
  for (let length = 0; length < bytes.length; length++) {
    writeFileSync(file, bytes.subarray(0, length));
    let torn = false;
    const events = await read(file, { onTornLine: () => (torn = true) });
    expect(events).toEqual(
      whole.slice(0, bytes.subarray(0, length + 1).filter((byte) => byte === 10).length),
    );
    expect(torn).toBe(length > 0 && bytes[length] !== 10 && bytes[length - 1] !== 10);
  }
});

test.each([
  ['"seq":1', '"seq":', "RECORD_DAMAGED", 2],
  ['"type":"message"', '"type":"other"', "RECORD_DAMAGED", 3],
  ['"formatVersion":1', '"formatVersion":2', "FORMAT_TOO_NEW", 1],
])("other damage is an error with its line: %s as %s", async (from, to, code, line) => {
  const { file } = await sample();
  writeFileSync(file, readFileSync(file, "utf8").replace(from, to));
  await expect(read(file)).rejects.toMatchObject({ code, position: { file, line } });
});

test("a log is never reopened, and nothing follows its end", async () => {
  const { file, log } = await sample();
  expect(() => log.append({ type: "note", text: "late" })).toThrow(/has ended/);
  expect(() => openAttemptLog(file, { attemptId: "a2", mode: "live" })).toThrow(/EEXIST/);
  expect(await read(file)).toHaveLength(5);
});

test.each([
  ["an unknown type", { type: "thought", text: "t" }],
  ["a missing field", { type: "message" }],
  ["a number that JSON cannot hold", { type: "phase_ended", phase: "p", durationMs: NaN }],
  ["a value that JSON refuses", { type: "tool_call", callId: "c", tool: "t", input: 1n }],
  ["no value", undefined],
])("an event with %s is refused, and the log stays readable", async (_, event) => {
  const file = join(tempDir(), "log.jsonl");
  const log = openAttemptLog(file, { attemptId: "a1", mode: "dry_run" });
  for (const method of ["append", "end"])
    expect(() => log[method](event)).toThrow(expect.objectContaining({ code: "EVENT_INVALID" }));
  log.end({ type: "attempt_succeeded" });
  expect((await read(file)).map(({ seq, type }) => [seq, type])).toEqual([
    [0, "attempt_started"],
    [1, "attempt_succeeded"],
  ]);
});

test("a start that could not be read back leaves no file", () => {
  const file = join(tempDir(), "log.jsonl");
  expect(() => openAttemptLog(file, { attemptId: "a1", mode: "dry_run", trial: 1.5 })).toThrow(/trial/);
  expect(existsSync(file)).toBe(false);
});
