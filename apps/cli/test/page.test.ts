import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runCli, tempDir, writeFiles } from "@patchproof/test-kit";
import { openPage, SCREENS } from "@patchproof/test-kit/browser";
import { expect, test } from "vitest";
import { madeUpRun } from "../../../tooling/bench/made-up-run.mjs";

/** Opens a made-up run's page. `edit` changes its records, and may write files into its folder. */
async function open(context, { fix, edit, ...shape }: Record<string, unknown>, options = {}) {
  const dir = tempDir();
  const results = madeUpRun(dir, shape);
  if (fix) writeFiles(dir, { "fix.json": { formatVersion: 1, ...fix } });
  if (edit) {
    const [first, ...rest] = readFileSync(join(dir, "run.jsonl"), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const kept = edit(
      first.run,
      rest.flatMap(({ result }) => result ?? []),
      dir,
    );
    const records = [
      first,
      ...kept.map((result) => ({ formatVersion: 1, type: "result", result })),
      rest.at(-1),
    ];
    writeFiles(dir, { "run.jsonl": records.map((record) => `${JSON.stringify(record)}\n`).join("") });
  }
  await runCli(["report", dir, "--format", "html", "--out", join(dir, "page.html")]);
  const page = await openPage(context, join(dir, "page.html"), options);
  return { page, results, tasks: () => page.locator(".grid tbody th").allInnerTexts() };
}

test("the page filters and sorts, and opens an attempt by keyboard at a link of its own", async (context) => {
  const { page, results, tasks } = await open(context, { tasks: 60, trials: 2 });
  expect(await page.locator(".board tbody th").allInnerTexts()).toEqual([
    "large",
    "medium+notes",
    "medium",
    "small",
  ]);
  await page.locator(".plot circle").nth(3).waitFor();
  expect(await tasks()).toHaveLength(50);
  await page.getByRole("button", { name: "Task" }).dblclick();
  expect((await tasks())[0]).toMatch(/^fix-160/);

  await page.getByLabel("Show", { exact: false }).selectOption("build_failed");
  await page.getByLabel("Find").fill("WEB");
  const broken = results
    .filter(({ category, repo }) => category === "build_failed" && repo === "web")
    .reverse();
  const wanted = [...new Set(broken.map(({ taskId }) => `${taskId}\nweb`))];
  expect(await tasks()).toEqual(wanted);

  const link = page.getByRole("link", { name: "build_failed" }).first();
  await link.press("Enter");
  await page.getByRole("heading", { name: broken[0].taskId }).waitFor();
  const address = page.url();
  expect(await page.locator("main").innerText()).toMatch(
    /It should be 3[^]*\+ {2}return from - to;[^]*\+ {2}return Math.abs[^]*counts up[^]*workspace[^]*cat src\/span.js/,
  );
  await page.keyboard.press("Escape");
  await link.and(page.locator(":focus")).waitFor();
  expect(await tasks()).toEqual(wanted);

  await page.goto("about:blank");
  await page.goto(address);
  expect(await page.title()).toContain(broken[0].taskId);
});

test("text stays text, and a phone in the dark needs no sideways scrolling", async (context) => {
  const text = "</script><!--<script><img src=x onerror=alert(1)>]]>&amp;%zz#&\u001b[2J";
  const { page } = await open(
    context,
    { tasks: 3, trials: 1, text },
    { viewport: { width: 360, height: 700 }, colorScheme: "dark" },
  );
  const state = () =>
    page.evaluate(
      "[document.images.length, document.documentElement.scrollWidth, getComputedStyle(document.body).backgroundColor]",
    );
  expect(await state()).toEqual([0, 360, "rgb(15, 18, 23)"]);
  await page.getByRole("link", { name: "failed" }).first().click();
  await page.getByRole("heading", { name: "Transcript" }).waitFor();
  expect(await page.locator(".reason").innerText()).toBe(
    `1 of 41 required tests did not pass.${text.replace("\u001b[2J", "")}`,
  );
  expect(await state()).toEqual([0, 360, "rgb(15, 18, 23)"]);
});

test("the page of a fix has its delivery, its checks and its patch, and no leaderboard", async (context) => {
  const text = "<img src=x onerror=alert(1)>";
  const url = "https://example.com/team/shop/pull/8";
  const fix = {
    subject: text,
    status: "proven",
    mode: "live",
    repaired: Array.from({ length: 103 }, (_, i) => `test ${i}`),
    forgeChecks: [{ name: "e2e", state: "passed", here: "not_run", detail: text }],
    approval: { decision: "approved", at: "2026-01-02T03:04:05.000Z", by: "reviewer" },
    delivery: { kind: "delivered", action: "propose", commit: "c0ffee", url, reason: "Opened it." },
    warnings: [],
  };
  const { page } = await open(context, { tasks: 1, trials: 1, fix });
  expect(await page.locator("main").innerText()).toMatch(
    /<img[^]*Proven \(not run: e2e\)[^]*Opened it[^]*c0ffee[^]*approved by reviewer[^]*test 99\n+3 more[^]*not run here\s+<img[^]*src\/span.js[^]*Transcript/,
  );
  expect(await page.getByRole("link").getAttribute("href")).toBe(url);
  expect(await page.locator(".board, .grid, img").count()).toBe(0);
});

const REFUSED = { passed: false, category: "agent_run_failed", blame: "provider" };
const fileOf = (name, lines) =>
  `diff --git ${name.replace("#", "a")} ${name.replace("#", "b")}\n@@ -0,0 +1,${lines} @@\n${"+a line of text\n".repeat(lines)}`;

/** `small` barely ran. `large` has only one task with all its trials, and fails that. The two others are alike. */
function awkward(run, results, dir) {
  for (const [i, task] of run.tasks.entries()) task.tags = [i % 2 ? "odd" : "even"];
  writeFiles(dir, {
    "attempts/t0/a1/1/patch.diff": fileOf("#/big.txt", 30_000) + fileOf('"#/caf\\303\\251.js"', 2),
  });
  return results.map((result) => {
    const [isFirst, agentRun] = [
      result.taskId === "fix-101",
      { ...result.agentRun, model: "m1", cost: { usd: 1, estimated: false } },
    ];
    const verdict = (passed) => ({
      ...result,
      agentRun,
      passed,
      category: passed ? null : "test_failed",
      blame: passed ? null : "agent",
    });
    if (result.agent === "small") return isFirst ? verdict(true) : { ...verdict(false), ...REFUSED };
    if (result.agent === "large")
      return isFirst || result.trial === 1 ? verdict(!isFirst) : { ...verdict(false), ...REFUSED };
    const variants = [{ kind: "skill", name: "notes", inForce: false, detail: "it is broken" }];
    return {
      ...verdict(result.repo === "web"),
      agentRun: { ...agentRun, ...(result.agent === "medium+notes" && { variants }) },
    };
  });
}

test.for(Object.keys(SCREENS))(
  "on a %s, the page leads with a decision, and its figures and controls can be trusted",
  async (screen, context) => {
    const { page, tasks } = await open(context, { tasks: 60, trials: 2, edit: awkward }, SCREENS[screen]);
    const text = (selector) => page.locator(selector).first().innerText();
    const top = async (selector) => (await page.locator(selector).first().boundingBox()).y;
    expect(await text("header")).toMatch(
      /Of 3 agents, large is better than medium\S* by 65 points[^]*2026-01-01 09:00 UTC · 60 tasks in api, web, billing · model m1 · \$480.00 spent/,
    );
    expect(await text(".alert")).toContain("For medium+notes, the skill notes never took effect");
    expect(await top(".alert")).toBeLessThan(await top(".board"));
    expect(await page.locator(".board tbody th").allInnerTexts()).toEqual([
      "large",
      "medium+notes",
      "medium",
      "small",
    ]);
    expect([await text(".board .rate"), await text('[data-label="pass@2"]')]).toEqual(["98%", "98%"]);
    expect(await text("section:has(.board)")).toMatch(
      /small is not ranked[^]*large also spent \$59.00 on attempts that are left out/,
    );

    await page.locator('.plot [aria-label="text"] text').nth(3).waitFor();
    const boxes = await page
      .locator('.plot [aria-label="text"] text')
      .evaluateAll((labels) => labels.map((label) => label.getBoundingClientRect().toJSON()));
    const meets = (a, b) =>
      a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(boxes.filter((a) => boxes.some((b) => meets(a, b)))).toEqual([]);

    await page.getByRole("button", { name: "Show more" }).press("Enter");
    expect(await page.locator(":focus").getAttribute("aria-label")).toMatch(/^fix-151, large/);
    expect(await top(".grid thead th")).toBeCloseTo(await top(".scroll:has(.grid)"), -1);
    expect(await top(".grid tbody th")).toBeLessThan(await top(".grid thead th"));

    await page.getByLabel("Repository").focus();
    await page.getByLabel("Repository").selectOption("web");
    expect(await page.getByLabel("Repository").and(page.locator(":focus")).count()).toBe(1);
    await page.getByLabel("Find").fill("fix-10");
    await page.reload();
    expect(await tasks()).toEqual(["fix-102\nweb · odd", "fix-105\nweb · even", "fix-108\nweb · odd"]);
    expect([await text("header"), await text(".failures")]).toEqual([
      expect.stringContaining("20 tasks in web"),
      expect.not.stringContaining("test_failed"),
    ]);

    await page.getByRole("link", { name: "fix-105, medium, trial 2" }).click();
    await page.getByRole("heading", { name: "Transcript" }).waitFor();
    await page.reload();
    await page.getByRole("link", { name: "All results" }).press("Enter");
    await page.getByRole("link", { name: "fix-105, medium, trial 2" }).and(page.locator(":focus")).waitFor();
    expect(await tasks()).toHaveLength(3);

    const address = page.url().replace(/#.*/, "");
    await page.goto(`${address}#task=gone&agent=large`);
    await page.getByRole("alert").getByText('This run has nothing under "gone, large"').waitFor();
    await page.goto(`${address}#task=fix-101&agent=medium%2Bnotes`);
    await page.getByRole("heading", { name: "This attempt 2 files, +30002 −0" }).waitFor();
    expect(await text(".pair:has(.file)")).toMatch(
      /big.txt \+30000 −0[^]*\d+ more lines are in the run folder[^]*café.js \+2 −0[^]*The reference/,
    );
    const isBeside = (await top("h3:text('This attempt')")) === (await top("h3:text('The reference')"));
    expect([isBeside, await page.evaluate("document.documentElement.scrollWidth <= innerWidth")]).toEqual([
      screen === "desktop",
      true,
    ]);
  },
);

test("the page of a readiness check speaks of nothing that did not happen", async (context) => {
  const edit = (run, results) => {
    Object.assign(run, { kind: "readiness", agents: [], planned: 2 });
    const bare = ({ taskId, repo }) => ({
      taskId,
      repo,
      agent: null,
      trial: null,
      mode: "dry_run",
      changedFiles: [],
      flags: [],
    });
    return [
      {
        ...bare(results[0]),
        passed: true,
        category: null,
        blame: null,
        reason: "Ready.",
        stack: { name: "node", evidence: ["node, from package.json"] },
      },
      {
        ...bare(results.at(-1)),
        passed: false,
        category: "invalid_task",
        blame: "task",
        reason: "Its tests are missing.",
      },
    ];
  };
  const { page } = await open(context, { tasks: 2, trials: 1, edit }, SCREENS["dark phone"]);
  const untrue = /solved|passed|attempt|trial|no agent ·|printed|no change|left out/i;
  expect(await page.locator("h1").innerText()).toBe("1 of 2 tasks is ready, and no agent was run.");
  expect(await page.locator("main").innerText()).not.toMatch(untrue);
  await page.getByRole("link", { name: "fix-101: ready" }).click();
  await page.getByText("node, from package.json").waitFor();
  expect(await page.locator("main").innerText()).not.toMatch(untrue);
});

test("the page of a large run packs its attempts, and unpacks the one that is opened", async (context) => {
  const { page, results } = await open(context, { tasks: 110, trials: 3, text: " é</script>" });
  expect(await page.locator("script[data-from]").count()).toBeGreaterThan(1);
  for (const { taskId: task, agent, trial, folder, reason } of [results[0], results[700], results.at(-1)]) {
    await page.goto(`${page.url().split("#")[0]}#${new URLSearchParams({ task, agent, trial })}`);
    await page.getByText(folder).waitFor();
    expect(await page.locator("main").innerText()).toContain(reason);
  }
});
