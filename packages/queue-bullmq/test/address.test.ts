import { expect, test, vi } from "vitest";
import { channelOf, parseServer } from "../src/redis.js";

test.each([
  ["redis://box", "redis://box", { host: "box", port: 6379, db: 0, username: undefined, tls: undefined }],
  [" redis://box:7000/3\n", "redis://box:7000/3", { port: 7000, db: 3 }],
  ["redis://m%65:p%40ss@box", "redis://box", { username: "me", password: "p@ss" }],
  ["redis://box/", "redis://box/", { db: 0, password: "from-the-variable" }],
  ["rediss://box", "rediss://box", { tls: { servername: "box" } }],
  ["rediss://127.0.0.1", "rediss://127.0.0.1", { tls: { servername: undefined } }],
  ["rediss://[::1]:7000", "rediss://[::1]:7000", { host: "::1", tls: { servername: undefined } }],
])("the address %j is read, and named without its password", (address, name, options) => {
  vi.stubEnv("PATCHPROOF_QUEUE_PASSWORD", "from-the-variable");
  expect(parseServer(address)).toMatchObject({ name, options });
});

test.each([
  "box:6379",
  "redis://",
  "http://:made-up@box",
  "redis://:made-up@box/first",
  "redis://box?password=made-up",
  "redis://:made-up@box#1",
  "redis://:made-up%@box",
])("%s is refused without being repeated", (address) => {
  expect(() => parseServer(address)).toThrow(
    expect.objectContaining({
      code: "BAD_QUEUE",
      badInput: true,
      message: "The queue's address is not a Redis URL.",
    }),
  );
});

test("each database has channels of its own", () => {
  expect(["redis://box", "redis://box/2"].map((address) => channelOf(parseServer(address), "runs"))).toEqual([
    "patchproof:0:runs",
    "patchproof:2:runs",
  ]);
});
