import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { describeError, isPatchproofError } from "@patchproof/errors";
import { tempDir } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { z } from "zod";
import {
  appendTasks,
  loadPredictions,
  loadSuite,
  matchesRepo,
  parseFlags,
  parsePolicy,
} from "../src/index.js";

const load = (content) => loadSuite(join(tempDir({ "s.yaml": content, "here/too/f": "" }), "s.yaml"));
const many = (length, make) => Array.from({ length }, (_, i) => make(i)).join("");
const TASK = "tasks:\n  - id: a\n    repo: ./r\n    prompt: Fix é.\n";

test.each([
  ["", "1:1: The suite has no tasks.", "Add `tasks:`"],
  ["- id: a", "1:1: The file must be a mapping, but is a list.", "docs/suites.md"],
  [TASK.replace("prompt", "promt"), "4:5: tasks[0].promt is not a known key.", 'Did you mean "prompt"?'],
  [TASK.replace("    repo: ./r\n", ""), "2:5: tasks[0].repo is missing.", "Add it"],
  [TASK.replace("Fix é.", '" "'), "4:13: tasks[0].prompt must not be empty.", "docs/suites.md"],
  [
    TASK.replace("é.", "this: that"),
    "4:13: Nested mappings are not allowed in compact mappings.",
    "in quotes",
  ],
  [
    `${TASK}  - { id: a, repo: x, prompt: y }`,
    '5:11: The task "a" is already defined on line 2.',
    "an id of its own",
  ],
  [
    TASK.replace("é.", "#12 first"),
    '4:13: This prompt ends before "#12", which starts a comment in YAML.',
    "in quotes",
  ],
  [`${TASK}    id: b`, "5:5: Map keys must be unique.", "Remove or rename"],
  [`${TASK}    commands: { tests: x }`, "5:17: tasks[0].commands.tests is not a known key.", '"test"'],
  [`${TASK}agentTimeout: 20`, '5:15: agentTimeout cannot be "20".', "with its unit"],
  ["```yaml\n" + TASK + "```", "1:1: Implicit keys need to be on a single line.", "Remove the ``` lines"],
  [`${TASK}trials: 0`, "5:9: trials must be at least 1.", "docs/suites.md"],
  [`${TASK}mode: dryrun`, '5:7: mode cannot be "dryrun".', '"dry_run"'],
  [
    '{ "repos": [{ "repoFullname": "a/b" }] }',
    "1:15: repos[0].repoFullname is not a known key.",
    '"repoFullName"',
  ],
  [`${TASK}---\n${TASK}`, "5:1: The file holds more than one document.", "Join them"],
  [`${TASK}...\ntrials: 2`, "6:1: The file holds more than one document.", "Join them"],
  [`${TASK}---\n---\ntrials: 2`, "6:1: The file holds more than one document.", "Join them"],
  ['{"repos":["a/b"]}\n{"repos":["a/c"]}', "2:1: The file holds more than one document.", "Join them"],
  ['["a/b"]["a/c"]', "1:8: The file holds more than one document.", "Join them"],
  [`${TASK}agents: { __proto__: { driver: d } }`, "5:11: __proto__ cannot be a key.", "another name"],
  [`${TASK}agents: { a: { env: { "__proto__": x } } }`, "5:23: __proto__ cannot be a key.", "another name"],
  [
    `${TASK}repositories: { __proto__: { mode: paused } }`,
    "5:17: __proto__ cannot be a key.",
    "another name",
  ],
  [
    `${TASK}agents: { a: { driver: d, files: { a: s.yaml, ./a: s.yaml } } }`,
    "5:52: The file a comes twice.",
    "Keep one",
  ],
  [
    `${TASK}    commands: { test: ! grep x y }`,
    "5:25: This value has a YAML tag, which would be dropped.",
    "in quotes",
  ],
  [`${TASK}agents: &a { b: *a }`, "5:17: This alias stands inside its own anchor.", "Define each anchor"],
  [
    `${TASK}installEnv: [A, toString]`,
    "5:13: installEnv holds a name that JavaScript reserves, such as constructor.",
    "another name",
  ],
  [`${TASK}out: *.log`, "5:6: This alias has no anchor before it.", "in quotes"],
  [Buffer.from(TASK, "latin1"), "4: This line is not valid UTF-8.", "Save the file as UTF-8."],
])("bad input %# gives the place, the cause and a hint", async (content, message, hint) => {
  const error = await load(content).catch((thrown: unknown) => thrown);
  expect(describeError(error).replace(/^.*s\.yaml:/, "")).toBe(message);
  expect(isPatchproofError(error) && error.badInput && error.hint).toContain(hint);
});

test.each(["1234567", "12e4567", "0012345", "0x12345", "1.10", "true"])(
  "%s stays as written where text is wanted",
  async (text) => {
    const suite = await load(
      `tasks:\n  - &t { id: ${text}, repo: r, prompt: p, base: ${text} }\n  - { <<: *t, id: b }\nagents: { a: { driver: d, words: [${text}], n: 5 } }`,
    );
    expect(suite.tasks).toMatchObject([{ id: text, base: text }, { base: text }]);
    const schema = z.object({ words: z.union([z.string(), z.array(z.string())]), n: z.number() });
    expect(suite.agents[0]?.parseSettings(schema).data).toEqual({ words: [text], n: 5 });
  },
);

test.each([
  ["a BOM and CRLF", `\uFEFF${TASK.replaceAll("\n", "\r\n")}`],
  ["empty documents around its own", `---\n# None.\n---\n${TASK}---\n`],
  ["UTF-16", Buffer.from(`\uFEFF${TASK}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\uFEFF${TASK}`, "utf16le").swap16()],
  ["UTF-16 with no byte order mark", Buffer.from(TASK, "utf16le")],
  ["big-endian UTF-16 with none", Buffer.from(TASK, "utf16le").swap16()],
  ["JSON with tabs", JSON.stringify({ tasks: [{ id: "a", repo: "./r", prompt: "Fix é." }] }, null, "\t")],
])("reads %s", async (_, content) => {
  expect((await load(content)).tasks).toMatchObject([{ id: "a", prompt: "Fix é." }]);
});

test("a manifest gives each repository a task, wherever the repository is", async () => {
  const repos = [
    "o/n",
    "here/too",
    "~/x",
    "git@host:o/m.git",
    "https://me:pw@host/o/k",
    { repoFullName: "o/p.git", requireTestCommand: true },
  ];
  const { file, tasks } = await load({ repos });
  expect(tasks.map(({ id, repo, requireTestCommand }) => [id, repo.source, requireTestCommand])).toEqual([
    ["o/n", "https://github.com/o/n.git", false],
    ["here/too", join(dirname(file), "here/too"), false],
    ["~/x", join(homedir(), "x"), false],
    ["git@host:o/m.git", "git@host:o/m.git", false],
    ["https://host/o/k", "https://me:pw@host/o/k", false],
    ["o/p.git", "https://github.com/o/p.git", true],
  ]);
  const named = (name) => tasks.filter(({ repo }) => matchesRepo(repo, name)).map(({ id }) => id);
  expect(["m", "O/N", "./here/too/", "oo"].map(named)).toEqual([
    ["git@host:o/m.git"],
    ["o/n"],
    ["here/too"],
    [],
  ]);
});

test("flags are parsed like the keys of a file", () => {
  expect(
    parseFlags({
      agent: ["a, b", "c"],
      trials: "3",
      agentTimeout: "1h 30min",
      commandTimeout: "1.5s",
      json: true,
    }),
  ).toEqual({
    agent: ["a", "b", "c"],
    trials: 3,
    agentTimeout: 5_400_000,
    commandTimeout: 1500,
  });
  expect(() => parseFlags({ maxTurns: "many" })).toThrow('--max-turns must be a number, but is "many".');
});

test("a policy is optional, but never half understood", () => {
  expect(parsePolicy(undefined)).toMatchObject({ enabled: true, paused: false, blockedPaths: [] });
  expect(parsePolicy(Buffer.from("blockedPaths: ci/"))).toMatchObject({ blockedPaths: ["ci/"] });
  for (const text of ["enabled: no", "blockedPath: [a]", "paused: [", "mode: live\n---\npaused: true"])
    expect(() => parsePolicy(Buffer.from(text))).toThrow();
});

test("SWE-bench instances are read as JSONL, and as a list with a trailing comma", async () => {
  const line =
    '{"instance_id":1,"repo":"a/b","base_commit":"abc","problem_statement":"p","patch":"x","FAIL_TO_PASS":"[\\"t\\"]"}';
  for (const text of [`\n${line}\n\n`, `[${line},]`])
    expect((await load(text)).tasks).toMatchObject([{ id: "1", imported: { failToPass: ["t"] } }]);
});

test.each([
  ["size", `tasks: []\n#${"x".repeat(2 ** 24)}`, "larger than 16 MiB"],
  ["flow nesting", `tasks: ${"[".repeat(1_000_000)}`, "nested more than 64 deep"],
  ["block nesting", `${"- ".repeat(100_000)}x`, "nested more than 64 deep"],
  [
    "aliases",
    Array.from(
      { length: 12 },
      (_, i) =>
        `k${i}: &a${i} [${Array(9)
          .fill(i ? `*a${i - 1}` : "x")
          .join()}]`,
    ).join("\n"),
    "Aliases repeat",
  ],
  [
    "expanded size",
    `a: &p ${"x".repeat(2 ** 20)}\nb: [${"*p,".repeat(5000)}]`,
    "stands for more than 64 MiB",
  ],
  [
    "merged size",
    `a: &p { k: ${"x".repeat(2 ** 20)} }\nb: [${"{ <<: *p },".repeat(100)}]`,
    "more than 64 MiB",
  ],
  [
    "nesting through aliases",
    many(100, (i) => `k${i}: &a${i} [${i ? `*a${i - 1}` : "x"}]\n`),
    "more than 64 deep",
  ],
  ["repeated values", `a: &l [${"x,".repeat(1000)}]\nb: [${"*l,".repeat(300)}]`, "more than 250,000"],
  ["keys", many(100_000, (i) => `k${i}: v\n`), "more than 10,000 keys"],
  ["keys in JSON", `{ "agents": { ${many(100_000, (i) => `"k${i}": {},`)} } }`, "more than 10,000 keys"],
])("a file beyond the limit of %s is refused", async (_, content, message) => {
  await expect(load(content)).rejects.toMatchObject({
    code: "FILE_TOO_LARGE",
    message: expect.stringContaining(message),
  });
});

test("a JSON file may have comments, and a long text that looks like one stays", async () => {
  const prompt = 'See http://host/ /* this */ // and "that".\n'.repeat(100_000);
  const text = `// Ours.\n{ "tasks": [ /* one\n */ { "id": "a", "repo": "./r", "prompt": ${JSON.stringify(prompt)} } // so far\n] }`;
  const { tasks } = await loadSuite(join(tempDir({ "s.json": text }), "s.json"));
  expect(tasks.map((task) => task.prompt === prompt)).toEqual([true]);
});

test("in a JSON file, a URL or a glob outside double quotes starts no comment", async () => {
  const text =
    "/// Ours.\n{ tasks: [{ id: a, repo: 'file:///r', prompt: 'See https://host/x', testPaths: 'a/**/*.js' /* b */ }] }";
  expect((await loadSuite(join(tempDir({ "s.json": text }), "s.json"))).tasks).toMatchObject([
    { repo: { source: "file:///r" }, prompt: "See https://host/x", testPaths: ["a/**/*.js"] },
  ]);
});

test.for([
  ["1", "2"],
  ['"1"', '"2"'],
])("a file may name format %s, and one with %s is neither read nor added to", async ([known, later]) => {
  expect((await load(`formatVersion: ${known}\n${TASK}`)).tasks).toHaveLength(1);
  const newer = `formatVersion: ${later}\nunknown: key\n`;
  const file = join(tempDir({ "s.yaml": newer }), "s.yaml");
  for (const use of [() => loadSuite(file), () => appendTasks(file, [{ id: "a", repo: "r", prompt: "p" }])])
    await expect(use()).rejects.toMatchObject({ code: "FORMAT_TOO_NEW" });
  expect(() => parsePolicy(Buffer.from(newer))).toThrow("format version 2");
});

test("keys that look like numbers stay as written, and a bare list is a manifest", async () => {
  const { agents } = await load(`${TASK}agents: { 4.10: { driver: d }, 4.1: { driver: d } }`);
  expect(agents.map(({ name }) => name)).toEqual(["4.10", "4.1"]);
  expect((await load(["o/n", { repoFullName: "o/m" }])).tasks).toMatchObject([{ id: "o/n" }, { id: "o/m" }]);
});

test("a prediction without its patch is refused, and one whose patch is null is no change", async () => {
  const read = (record) =>
    loadPredictions(join(tempDir({ p: { instance_id: 1, model_name_or_path: 4.1, ...record } }), "p"));
  await expect(read({ patch: "diff" })).rejects.toThrow("model_patch is missing");
  expect(await read({ model_patch: null })).toEqual([{ taskId: "1", agent: "4.1", patch: Buffer.alloc(0) }]);
});

test("agents keep the order in which they are written, and may have the names of an object's members", async () => {
  const names = ["old", "2025", "constructor", "toString"];
  const { agents } = await load(`${TASK}agents: { ${names.map((name) => `${name}: { driver: d }`).join()} }`);
  expect(agents.map(({ name }) => name)).toEqual(names);
});

test("an agent's key that an object has too is the driver's to judge", async () => {
  const { agents } = await load(`${TASK}agents: { a: { driver: d, constructor: x } }`);
  expect(() => agents[0].parseSettings(z.strictObject({}))).toThrow("constructor is not a known key");
});

test("an alias stands for the last anchor of its name", async () => {
  const tasks = ["&p one", "*p", "&p two", "*p"].map(
    (prompt, id) => `{ id: ${id}, repo: r, prompt: ${prompt} }`,
  );
  expect((await load(`tasks: [${tasks.join()}]`)).tasks.map(({ prompt }) => prompt)).toEqual([
    "one",
    "one",
    "two",
    "two",
  ]);
});

test.each([
  ['["a.py::t"]', ["a.py::t"]],
  [["a.py::t"], ["a.py::t"]],
  [String.raw`["it's", 'a "b"', 'c\'d\\n\xe9']`, ["it's", 'a "b"', "c'd\\né"]],
  ["['test/a.js | span | is positive']", ["span is positive"]],
])("SWE-bench Pro's list of tests %j is read", async (list, tests) => {
  const instance = { instance_id: 1, repo: "a/b", base_commit: "abc", problem_statement: "p", patch: "x" };
  expect((await load({ ...instance, fail_to_pass: list, pass_to_pass: list })).tasks).toMatchObject([
    { prompt: "p", imported: { failToPass: tests, passToPass: tests } },
  ]);
});

test("SWE-bench Pro's requirements and interface are part of the prompt", async () => {
  const instance = { instance_id: 1, repo: "a/b", base_commit: "abc", problem_statement: '"p\\nq"' };
  expect((await load({ ...instance, requirements: "r", interface: "i" })).tasks).toMatchObject([
    { prompt: "p\nq\n\nRequirements:\nr\n\nNew interfaces introduced:\ni" },
  ]);
});

test.each([
  ['{"__proto__":{"model_patch":"d"},"b":{"model_patch":"d"}}', [{ taskId: "__proto__" }, { taskId: "b" }]],
  [
    '[{"instance_id":"a","patch":"d","prefix":"m"}]',
    [{ taskId: "a", agent: "m", patch: Buffer.from("d\n") }],
  ],
])("the predictions %s are read", async (p, predictions) => {
  expect(await loadPredictions(join(tempDir({ p }), "p"))).toMatchObject(predictions);
});
