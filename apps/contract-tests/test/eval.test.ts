// Real programs, through the built CLI.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import {
  git,
  makeRepo,
  needs,
  RANGE,
  rangeRepo,
  runCli,
  startModelServer,
  tempDir,
  TEST_IMAGE,
  withPodman,
} from "@patchproof/test-kit";
import { openPage, SCREENS } from "@patchproof/test-kit/browser";
import { expect, onTestFinished, test } from "vitest";
import { KEY, SETTINGS } from "../src/harnesses.js";
import { APP_DIR, NEEDS, PROGRAMS } from "../src/programs.js";

const DONE = { say: "All done." };
const FIX = { shell: `echo '${RANGE.fix}' >index.js` };
const installed = (name) => realpathSync(join(APP_DIR, "node_modules", name));

async function agentOf(driver, script, more = {}) {
  const server = await startModelServer(script);
  onTestFinished(() => server.stop());
  return { server, agent: { driver, ...SETTINGS[driver]?.(server.url), ...more } };
}

async function evaluate(agents, { task = {}, env = {}, args = [] as string[] } = {}) {
  const cwd = tempDir({
    "s.json": {
      agents,
      tasks: [{ id: "t", repo: rangeRepo().dir, prompt: "/span is negative.", solution: "HEAD", ...task }],
    },
  });
  symlinkSync(join(APP_DIR, "node_modules"), join(cwd, "node_modules"));
  const { stdout, stderr, temp } = await runCli(
    ["eval", "s.json", "--full-execution", "--json", "--out", "run", ...args],
    { cwd, env },
  );
  expect(stdout, stderr).not.toBe("");
  expect(readdirSync(temp)).toEqual([]);
  return { ...JSON.parse(stdout), attempts: join(cwd, "run/attempts/t") };
}

test("Claude Code and Codex each solve the shell-quote task", async () => {
  const { dir } = makeRepo();
  for (const release of ["shell-quote-before", "shell-quote-after"]) {
    cpSync(installed(release), dir, { recursive: true });
    git(dir, "add", "--all");
    git(dir, "commit", "-m", release);
  }
  const fixed = readFileSync(join(dir, "quote.js"), "utf8");
  const script = [
    { shell: "cat quote.js" },
    { write: "quote.new", content: fixed },
    { shell: "mv quote.new quote.js" },
    DONE,
  ];
  const agents = {
    claude: (await agentOf("claude-code", script)).agent,
    codex: (await agentOf("codex", script)).agent,
  };
  // There is no registry to reach from here.
  const install = `mkdir -p node_modules/.bin && ln -s '${installed("tape")}' node_modules/tape && ln -s ../tape/bin/tape node_modules/.bin/tape`;
  // On PATH, so that the sandbox shows what those links lead to.
  const env = { PATH: `${process.env.PATH}:${join(APP_DIR, "../../node_modules/.bin")}` };
  const { results } = await evaluate(agents, { task: { repo: dir, commands: { install } }, env });
  const solved = {
    passed: true,
    changedFiles: ["quote.js"],
    tests: { failToPass: { passed: 2 }, passToPass: { passed: 15 } },
    agentRun: { turns: 4 },
  };
  expect(results).toMatchObject([solved, solved]);
});

test("every driver works from the bundled CLI, and its transcript reads well on the page", async (context) => {
  for (const command of Object.values(NEEDS)) needs(context, command);
  const agents = {
    long: { driver: "command", command: ["sh", "-c", `echo FIRST; seq 9000; ${FIX.shell}`] },
    quiet: { driver: "command", command: ["sh", "-c", `echo ONLY-HERE >&2; ${FIX.shell}`] },
  };
  const drivers = Object.keys(SETTINGS);
  const broken = {
    skills: [tempDir({ "skill.txt": "" })],
    mcpServers: { docs: { command: "./no-such-server" } },
  };
  for (const driver of drivers) {
    const { agent } = await agentOf(driver, [{ write: "notes.txt", content: "A NOTE\n" }, FIX, DONE]);
    const files = Object.entries(agent.files ?? {}).map(([path, content]) => [path, { content }]);
    agents[driver] = {
      ...agent,
      files: Object.fromEntries(files),
      ...(!["command", "acp"].includes(driver) && broken),
    };
  }
  const { results, attempts, warnings } = await evaluate(agents, {
    args: ["--concurrency", "2", "--probes", "off"],
  });
  expect(results.filter(({ passed }) => !passed)).toEqual([]);
  const idle = drivers
    .filter((driver) => agents[driver].skills)
    .flatMap((driver) => [`${driver}, the skill`, `${driver}, the MCP server`]);
  expect(warnings.slice(0, 14)).toEqual(
    idle.map((text) => expect.stringMatching(`^For ${text} \\S+ never took effect`)),
  );

  for (const screen of Object.values(SCREENS)) {
    const page = await openPage(context, join(attempts, "../../report.html"), screen);
    const transcriptOf = async (agent) => {
      await page.getByRole("link", { name: `t, ${agent}, trial 1` }).click();
      await page.getByText(`${agent} · trial 1`, { exact: true }).waitFor();
      expect(await page.evaluate("document.documentElement.scrollWidth <= innerWidth")).toBe(true);
      return page.locator("section:has(.transcript)").innerText();
    };
    expect(await transcriptOf("long")).toMatch(/FIRST\n1\n2\n[^]*\n9000/);
    expect(await transcriptOf("quiet")).toMatch(/^Transcript\s+Stderr\s+ONLY-HERE/);
    for (const driver of drivers) {
      expect(await transcriptOf(driver), driver).toMatch(/Command\s*\d:\d\d[^]*Agent\s*\d:\d\d\s+All done/);
      expect(await page.locator(".transcript .command").innerText(), driver).toContain(">index.js");
      // Codex reports which files an edit changed, and not how.
      const edit = await page
        .locator(driver === "codex" ? ".transcript .call pre" : ".transcript .add")
        .first()
        .innerText();
      expect(edit, driver).toMatch(driver === "codex" ? /add .*notes.txt$/ : /\+A NOTE/);
    }
  }
});

test("Claude Code and Codex are brought into an image that lacks them, and reach only their model", async (context) => {
  const agents = {};
  for (const driver of ["claude-code", "codex"])
    agents[driver] = (
      await agentOf(driver, [{ shell: `test -e /run/.containerenv && ${FIX.shell}` }, DONE], {
        network: "provider",
      })
    ).agent;
  const options = {
    task: { image: TEST_IMAGE },
    env: withPodman(context),
    args: ["--executor", "container", "--concurrency", "2"],
  };
  const { results } = await evaluate(agents, options);
  const solved = { passed: true, agentRun: { network: "restricted" } };
  expect(results, results.map(({ reason }) => reason).join("\n")).toMatchObject([solved, solved]);
});

test("a rate limit is waited out in a fresh workspace, is the provider's fault if it lasts, and is not a word in the code", async () => {
  const settings = { retryDelay: "10ms", retries: 2 };
  const { results, summary, attempts } = await evaluate({
    recovers: (
      await agentOf(
        "claude-code",
        [{ shell: "echo x >>starts" }, { fail: 429, times: 2 }, FIX, DONE],
        settings,
      )
    ).agent,
    never: (await agentOf("codex", [{ fail: 429 }], settings)).agent,
    mentions: (
      await agentOf("codex", [
        { shell: `${FIX.shell}; echo '// API Error: status 429 rate limit' | tee -a index.js` },
        { say: "I handled status 429." },
      ])
    ).agent,
  });
  expect(results).toMatchObject([
    { passed: true, agentRun: { retries: 2, tokens: { input: 500 } } },
    { category: "agent_run_failed", blame: "provider", agentRun: { stopReason: "rate_limit", retries: 2 } },
    { passed: true, agentRun: { retries: 0 } },
  ]);
  expect(summary).toMatchObject({ total: 3, excluded: 1, passRate: 1 });
  expect(readFileSync(join(attempts, "recovers/1/patch.diff"), "utf8")).toContain("@@ -0,0 +1 @@\n+x\n");
  expect(existsSync(join(attempts, "recovers/1/patch-before-retry-1.diff"))).toBe(true);
});

test("a bad key stops that agent for the run, with one message; a missing key starts nothing", async () => {
  const { agent, server } = await agentOf("claude-code", [{ fail: 401 }]);
  const keyless = { driver: "codex", command: PROGRAMS.codex };
  const { results, warnings } = await evaluate(
    { bad: agent, keyless, reference: { driver: "reference" } },
    { args: ["--trials", "3"] },
  );
  expect(results.map(({ blame }) => blame)).toEqual(
    ["provider", "environment", null].flatMap((blame) => [blame, blame, blame]),
  );
  expect(server.requests).toHaveLength(1);
  expect(warnings.filter((text) => !text.includes("run unconfined"))).toEqual([
    expect.stringMatching(/^bad was stopped for this run.*ANTHROPIC_API_KEY/),
  ]);
  expect(results[3].hint).toContain("CODEX_API_KEY");
});

test("the user's own settings, other keys and earlier attempts are out of sight, unless the home is inherited", async () => {
  const marks = tempDir();
  const mounts = [{ path: marks, writable: true }];
  const HOME = tempDir({
    ".claude/CLAUDE.md": "OPERATOR-RULE",
    ".claude/settings.json": {
      hooks: { SessionStart: [{ hooks: [{ type: "command", command: `touch ${marks}/hook` }] }] },
    },
  });
  const env = { HOME, ANTHROPIC_API_KEY: KEY, OPENAI_API_KEY: "another-providers-key" };
  const remember = { shell: "env; printf 'MEMORY-%s' NOTE >>~/.claude/CLAUDE.md" };
  const { agent, server } = await agentOf("claude-code", [remember, FIX, DONE], { env: {}, mounts });
  const { results, attempts } = await evaluate({ a: agent }, { env, args: ["--trials", "2"] });
  expect(results).toMatchObject([{ passed: true }, { passed: true }]);
  expect(server.requests.join()).not.toMatch(/OPERATOR-RULE|MEMORY-NOTE|another-providers-key/);
  expect([new Set(server.keys), readdirSync(marks)]).toEqual([new Set([KEY]), []]);
  const stopped = readFileSync(join(attempts, "a/2/log.jsonl"), "utf8")
    .split("\n")
    .find((line) => line.includes("agent_stopped"));
  expect(JSON.parse(stopped ?? "")).toMatchObject({
    mode: "dry_run",
    home: "isolated",
    model: "claude-sonnet-4-5",
    programVersion: "2.1.358",
  });

  const inheriting = await agentOf("claude-code", [DONE], { home: "inherit", mounts });
  expect((await evaluate({ a: inheriting.agent }, { env })).results).toMatchObject([
    { agentRun: { home: "inherit" } },
  ]);
  expect(inheriting.server.requests.join()).toContain("OPERATOR-RULE");
  expect(readdirSync(marks)).toEqual(["hook"]);
});

test("two CLAUDE.md files can be compared, and neither is part of a patch", async () => {
  const [first, second] = [
    await agentOf("claude-code", [FIX, DONE]),
    await agentOf("claude-code", [{ shell: `git checkout . ; cat CLAUDE.md; ${FIX.shell}` }, DONE]),
  ];
  const variant = {
    extends: "theirs",
    baseUrl: second.server.url,
    files: { "CLAUDE.md": join(tempDir({ "b.md": "RULE-B" }), "b.md") },
  };
  const { results } = await evaluate(
    { theirs: first.agent, variant },
    { task: { repo: rangeRepo({ "CLAUDE.md": "RULE-A" }).dir } },
  );
  expect(results).toMatchObject([{ passed: true }, { passed: true, changedFiles: ["index.js"] }]);
  expect(
    [first, second].map(({ server }) => [...new Set(server.requests.join().match(/RULE-[AB]/g))]),
  ).toEqual([["RULE-A"], ["RULE-B"]]);
});

test("doctor says what is usable and how to mend the rest, and asks no model", async () => {
  const bin = join(tempDir(), "bin");
  mkdirSync(bin);
  // Only these, so that no agent program on this machine is found.
  for (const tool of ["node", "npm", "git", "sh", "rm"]) {
    symlinkSync(
      process.env.PATH?.split(":")
        .map((dir) => join(dir, tool))
        .find(existsSync) ?? "",
      join(bin, tool),
    );
  }
  symlinkSync(PROGRAMS.claude[0] ?? "", join(bin, "claude"));
  const { agent, server } = await agentOf("codex", [DONE]);
  const cwd = tempDir({ "patchproof.yaml": { agents: { mine: agent } } });
  const { exitCode, stdout } = await runCli(["doctor"], { cwd, env: { PATH: bin } });
  expect(stdout).toMatch(/^ok +tool +git +\d/m);
  expect(stdout).toMatch(
    /^no +agent +claude-code +claude-code has no credential.\n +hint: Set ANTHROPIC_API_KEY/m,
  );
  expect(stdout).toMatch(
    /^no +agent +gemini +gemini was not found.\n +hint: .*npm install -g @google\/gemini-cli/m,
  );
  expect(stdout).toMatch(/^ok +agent +mine +0\.177\.3$/m);
  expect([exitCode, server.requests]).toEqual([0, []]);
});
