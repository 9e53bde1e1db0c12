import { join } from "node:path";
import { controlDrivers, defineDriver, noopDriver } from "@patchproof/driver";
import { planEvaluation } from "@patchproof/evaluation";
import { loadSuite } from "@patchproof/suite";
import { tempDir, writeFiles } from "@patchproof/test-kit";
import { tempClone } from "@patchproof/workspace-temp-clone";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { agentOf, refuseKeys, taskOf, toJob } from "../src/jobs.js";
import { jobSchema } from "../src/protocol.js";

const [BASE, SOLUTION, KEY] = ["a".repeat(40), "b".repeat(40), "made-up-key-0123"];
/** A driver that shows the settings that it was made from. */
const ECHO = defineDriver("echo", z.looseObject({}), (settings, dirOf) => ({
  ...noopDriver,
  name: "echo",
  settings,
  dir: dirOf("env"),
}));

async function planOf(agent = {}, task = {}, files = {}) {
  const dir = tempDir({
    ...files,
    "suite.json": {
      tasks: [
        { id: "t", repo: "https://git.example.test/range.git", prompt: "Fix it.", solution: "main", ...task },
      ],
      agents: { a: { driver: "echo", ...agent } },
    },
  });
  const suite = await loadSuite(join(dir, "suite.json"));
  return {
    dir,
    plan: planEvaluation({
      suite,
      fullExecution: true,
      drivers: [ECHO, ...controlDrivers],
      executors: [tempClone()],
    }),
  };
}

/** The plan's one attempt, as a worker reads it. */
async function jobOf({ plan, dir }, { saved = false, task = plan.tasks[0] } = {}) {
  const outcome = { grading: { base: BASE }, solution: SOLUTION };
  const assignment = {
    task: { task, outcome },
    agent: plan.agents[0],
    trial: 2,
    folder: "attempt",
    fingerprint: "print",
    saved,
  };
  const job = await toJob(assignment, { plan, dir }, { avoid: [], wantsTask: true });
  return jobSchema.parse(JSON.parse(JSON.stringify(job)));
}

test.each([
  ["an agent's own variables", { env: { OTHER_API_KEY: "another-key-0123" } }, {}, 'agent "a"'],
  ["an agent's arguments", { args: [`--key=${KEY}`] }, {}, 'agent "a"'],
  ["an agent's files", { files: { "a.md": { content: KEY } } }, {}, 'agent "a"'],
  ["a task's prompt", {}, { prompt: `Use ${KEY}.` }, 'task "t"'],
  ["a task's commands", {}, { commands: { test: `KEY=${KEY} npm test` } }, 'task "t"'],
])("a key in %s is refused", async (_, agent, task, what) => {
  vi.stubEnv("SOME_TOKEN", KEY);
  const { plan } = await planOf(agent, task);
  expect(() => refuseKeys(plan)).toThrow(`The ${what} has a credential in it, which would enter Redis.`);
});

test.each([
  ["the name of a key", { passEnv: ["SOME_TOKEN"] }],
  ["a plain word as a password", { env: { POSTGRES_PASSWORD: "postgres" } }],
])("%s may be sent", async (_, agent) => {
  vi.stubEnv("SOME_TOKEN", KEY);
  const { plan } = await planOf(agent);
  expect(() => refuseKeys(plan)).not.toThrow();
});

test("a worker gets the task at its commits and without the token, and makes the same agent", async () => {
  const planned = await planOf(
    { env: { A: "1" }, maxTurns: 7, files: { "a.md": { content: "café" } } },
    { repo: `https://me:${KEY}@git.example.test/range.git` },
  );
  const job = await jobOf(planned);
  expect(JSON.stringify(job)).not.toContain(KEY);
  expect(job).toMatchObject({ trial: 2, hidden: expect.arrayContaining([planned.dir]) });
  expect(taskOf(job)).toMatchObject({
    id: "t",
    prompt: "Fix it.",
    base: BASE,
    solution: SOLUTION,
    repo: { source: "https://git.example.test/range.git" },
  });
  expect(await agentOf(job, [ECHO])).toMatchObject({
    name: "a",
    driver: { settings: { env: { A: "1" } }, dir: planned.dir },
    limits: { maxTurns: 7 },
    files: { "a.md": Buffer.from("café") },
  });
});

test("an imported task's patches arrive byte for byte, with no solution commit", async () => {
  const planned = await planOf();
  const imported = {
    reference: Buffer.from([255, 0]),
    hiddenTests: Buffer.from([233]),
    failToPass: ["a"],
    passToPass: ["b"],
  };
  const task = taskOf(await jobOf(planned, { task: { ...planned.plan.tasks[0], imported } }));
  expect([task.imported, task.solution]).toEqual([imported, undefined]);
});

test("on a worker without the suite's folder, relative paths start at the current one", async () => {
  const job = await jobOf(await planOf({ env: {} }));
  job.agent.recipe.dirs.env = join(tempDir(), "gone");
  expect((await agentOf(job, [ECHO])).driver.dir).toBe(".");
});

test("a worker that lacks the driver can only grade saved work", async () => {
  const planned = await planOf(
    {},
    {},
    { "attempt/work.json": "w", "attempt/patch.diff": "p", "attempt/a.log": "" },
  );
  await expect(agentOf(await jobOf(planned), [])).rejects.toThrow('no driver named "echo"');
  const job = await jobOf(planned, { saved: true });
  expect(job.saved).toEqual({ "work.json": btoa("w"), "patch.diff": btoa("p") });
  expect((await agentOf(job, [])).driver.name).toBe("echo");
});

test("a worker refuses a driver module that is not the coordinator's", async () => {
  const job = await jobOf(await planOf());
  const dir = tempDir();
  writeFiles(dir, { "own.mjs": 'export default { name: "own", run() {} };' });
  Object.assign(job.agent.recipe, { driver: join(dir, "own.mjs"), version: "other" });
  await expect(agentOf(job, [])).rejects.toThrow("own.mjs is not the same as the coordinator's");
});

test.each([
  ["another protocol", "protocol", () => ({ protocol: 3 })],
  ["a folder outside the run", "folder", () => ({ folder: "../x" })],
  ["a base that is no commit", "task.base", ({ task }) => ({ task: { ...task, base: "main" } })],
  ["the live mode", "task.mode", ({ task }) => ({ task: { ...task, mode: "live" } })],
])("a job with %s is not valid", async (_, path, change) => {
  const job = await jobOf(await planOf());
  expect(
    jobSchema.safeParse({ ...job, ...change(job) }).error?.issues.map((issue) => issue.path.join(".")),
  ).toEqual([path]);
});
