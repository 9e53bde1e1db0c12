import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fingerprint, tempDir } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { decode, encode, pack, unpack } from "../src/files.js";

const MIB = 2 ** 20;
const answerWith = (attempt) => ({ warnings: [], attempt, task: {} });
const packedText = async (name, content) =>
  Buffer.from((await pack(tempDir({ [name]: content }))).files[name], "base64").toString();

test("a folder arrives byte for byte", async () => {
  const [from, to] = [
    tempDir({ "patch.diff": Buffer.from([0, 255, 233]), "work.json": {}, "a/b/empty.log": "" }),
    tempDir(),
  ];
  const { files, omitted } = await pack(from);
  await unpack(to, (await decode(await encode(answerWith(files)))).attempt);
  expect([fingerprint(to), omitted]).toEqual([fingerprint(from), []]);
});

test("a link is not followed, and a missing folder is empty", async () => {
  const dir = tempDir();
  symlinkSync(join(tempDir({ private: "x" }), "private"), join(dir, "link"));
  for (const folder of [dir, join(dir, "gone")])
    expect(await pack(folder)).toEqual({ files: {}, omitted: [] });
});

test.each([
  [
    "a file with a credential is left out",
    () => ({ "a.log": "a made-up-key", "b.log": "" }),
    ["b.log"],
    ["a.log holds a credential"],
  ],
  [
    "saved work is left out with its patch",
    () => ({ "patch.diff": "made-up-key", "work.json": {} }),
    [],
    ["patch.diff holds a credential"],
  ],
  ["a file above 16 MiB is left out", () => ({ big: Buffer.alloc(16 * MIB + 1) }), [], ["big is too large"]],
  [
    "in a folder above 32 MiB, the patch and the work come first",
    () => ({ a: Buffer.alloc(16 * MIB), "patch.diff": Buffer.alloc(16 * MIB), "work.json": {} }),
    ["work.json", "patch.diff"],
    ["a is too large"],
  ],
])("%s", async (_, files, sent, omitted) => {
  const packed = await pack(tempDir(files()), ["made-up-key"]);
  expect([Object.keys(packed.files), packed.omitted]).toEqual([sent, omitted]);
});

test("a long log keeps a MiB of each end, and says how much is gone", async () => {
  const text = await packedText("a.log", `${"a".repeat(MIB)}12345${"z".repeat(MIB)}`);
  expect(
    text.split("\n").map((line) => (line.length === MIB ? line[0] + line.at(-1) : line.slice(0, 99))),
  ).toEqual(["aa", "[… about 5 bytes were left out by the worker …]", "zz"]);
});

test("a long log of events is cut between lines, with a note in the gap", async () => {
  const lines = Array.from({ length: 3000 }, (_, seq) =>
    JSON.stringify({ attemptId: "a", seq, type: "message", text: "é".repeat(500) }),
  );
  const text = await packedText("log.jsonl", `${lines.join("\n")}\n`);
  const events = text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect([events[0].seq, events.at(-1).seq, events.length < 2100]).toEqual([0, 2999, true]);
  expect(events.filter(({ type }) => type === "note")).toMatchObject([
    { attemptId: "a", text: expect.stringContaining("left out") },
  ]);
});

test.each([
  ["a new patch removes", "patch.diff", ["patch.diff"]],
  ["a new log keeps", "a.log", ["a.log", "work.json"]],
])("%s the work that was saved before", async (_, name, left) => {
  const dir = tempDir({ "work.json": {} });
  await unpack(dir, { [name]: "" });
  expect(Object.keys(fingerprint(dir)).sort()).toEqual(left);
});

test("saved work is not written unless the other files were", async () => {
  const dir = tempDir({ "patch.diff/in-the-way": "" });
  await expect(unpack(dir, { "work.json": "", "patch.diff": "" })).rejects.toThrow("EISDIR");
  expect(() => readFileSync(join(dir, "work.json"))).toThrow("ENOENT");
});

test.each(["../a", "/a", "a/../../b", ".git/config", ""])(
  "an answer with a file at %j is refused",
  async (path) => {
    await expect(decode(await encode(answerWith({ [path]: "" })))).rejects.toThrow("Invalid key");
  },
);
