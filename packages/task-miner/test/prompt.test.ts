import { startHost } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { openIssues } from "../src/issues.js";
import { promptFor } from "../src/prompt.js";

const isCommit = (word) => Promise.resolve(word === "abc1234");

test.each([
  "accept the id 123e4567-e89b-12d3-a456-426614174000 and the number 1e100000",
  "Sum lists\n\n- [x] an empty list gives 0",
  "Echo headers\n\nrequest-id: must come back",
  "Keep `<!-- x -->` and\n\n```\nfixes #1 abc1234\n---\n```",
  "ref: make the parser accept empty lines",
])("what is asked for stays: %j", async (message) => {
  expect(await promptFor([message], { isCommit })).toBe(message);
});

test("trailers, hashes and links to the fix go", async () => {
  const message = "Undo abc1234 (#7)\n\nAs https://host/o/r/pull/7 says.\n\nReviewed-by: A\nChange-Id: I1";
  expect(await promptFor([message], { isCommit })).toBe("Undo\n\nAs  says.");
});

test("a squashed commit loses its repeated subject and the traces of its review", async () => {
  const message =
    "feat: add Compare (#7)\n\n* feat: add Compare\n\n* fix comment\n\n* fix comments in strings\n\n* chore: fix lint";
  expect(await promptFor([message], { isCommit })).toBe("feat: add Compare\n\n* fix comments in strings");
});

test("another project's issue is not taken for one of this project's", async () => {
  const host = await startHost({
    "GET /api/v3/repos/o/r/issues/4": () => ({ body: { title: "Ours", body: "" } }),
  });
  const { read } = await openIssues(`${host.url}/o/r.git`, () => undefined, undefined);
  const closing = (project) =>
    promptFor([`Mend it\n\nFixes ${host.url}/${project}/issues/4`], { isCommit, read });
  expect([await closing("o/r"), await closing("o/other")]).toEqual(["Ours", "Mend it"]);
});

test.each([
  [[5], [expect.stringContaining("needs a token")]],
  [[5, 4], []],
])("a warning says whether the host showed none of the issues %j", async (numbers, expected) => {
  const host = await startHost({ "GET /api/v3/repos/o/r/issues/4": () => ({ body: { title: "Ours" } }) });
  const warnings = [];
  const { read, close } = await openIssues(`${host.url}/o/r.git`, (text) => warnings.push(text), undefined);
  for (const number of numbers) await read(number);
  close();
  expect(warnings).toEqual(expected);
});
