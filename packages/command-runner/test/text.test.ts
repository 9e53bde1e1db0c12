import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatCommand, redact, splitCommand } from "../src/index.js";
import { Redactor } from "../src/redact.js";

const textOf = (letters, minLength = 0) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength: 12 });

test("redaction does not depend on where chunks are cut, and leaves no secret", () => {
  const letters = ["x", "y", "é"];
  fc.assert(
    fc.property(
      fc.array(textOf(letters, 1), { minLength: 1, maxLength: 3 }),
      fc.array(textOf(letters)),
      fc.integer({ min: 1, max: 7 }),
      (secrets, filler, size) => {
        const text = filler.join(secrets[0]);
        const bytes = Buffer.from(text);
        const redactor = new Redactor(secrets);
        const parts: Buffer[] = [];
        for (let at = 0; at < bytes.length; at += size)
          parts.push(redactor.push(bytes.subarray(at, at + size)));
        const streamed = Buffer.concat([...parts, redactor.end()]).toString();
        expect(streamed).toBe(redact(text, secrets));
        expect(secrets.filter((secret) => streamed.includes(secret))).toEqual([]);
      },
    ),
    { seed: 2, numRuns: 500 },
  );
});

test("escaped spellings of a secret are redacted too", () => {
  expect(redact('a"b/c a\\"b/c a%22b%2Fc', ['a"b/c'])).toBe("[redacted] [redacted] [redacted]");
});

test("a formatted command means the same to us and to a real shell", () => {
  const word = textOf(["a", " ", "'", '"', "\\", "$", "*", "\n", "é", ";", "`", "~", "#", "="]);
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), (words) => {
      const text = formatCommand(["printf", "%s\\0", ...words]);
      expect(splitCommand(text)?.slice(2)).toEqual(words);
      expect(execFileSync("sh", ["-c", text], { encoding: "utf8" }).split("\0").slice(0, -1)).toEqual(words);
    }),
    { seed: 3, numRuns: 40 },
  );
});

test("double quotes keep a backslash unless it escapes something", () => {
  expect(splitCommand('a"b\\"c"\'d\' "e\\nf" \\\n g')).toEqual(['ab"cd', "e\\nf", "g"]);
});
