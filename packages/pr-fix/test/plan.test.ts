import { join } from "node:path";
import { controlDrivers } from "@patchproof/driver";
import { loadConfig } from "@patchproof/suite";
import { tempDir } from "@patchproof/test-kit";
import { tempClone } from "@patchproof/workspace-temp-clone";
import { expect, test, vi } from "vitest";
import { describeFix, planFix, runFix } from "../src/index.js";

// Planning asks no host, so nothing has to be at these addresses.
const BRANCH = { repo: "https://git.example.test/team/range.git", branch: "topic" };
const PULL = { pullRequest: "https://git.example.test/team/range/pull/7" };

async function plan({ config = {}, ...request }) {
  return planFix({
    drivers: controlDrivers,
    subject: BRANCH,
    defaultAgent: "noop",
    executor: () => tempClone(),
    config: await loadConfig(join(tempDir({ "c.json": config }), "c.json")),
    ...request,
  });
}

const LIVE = { live: true, flags: { autonomy: "auto" } };
const ours = (entry, more = {}) => ({ repositories: { "team/range": entry }, ...more });

test.each([
  ["nothing is said", "dry_run", {}],
  ["--live is given", "live", LIVE],
  ["only the file says live", "dry_run", { config: { mode: "live" } }],
  ["the file says dry_run, against --live", "dry_run", { ...LIVE, config: { mode: "dry_run" } }],
  ["the file says paused, against --live", "paused", { ...LIVE, config: { mode: "paused" } }],
  ["the repository's entry says dry_run", "dry_run", { ...LIVE, config: ours({ mode: "dry_run" }) }],
  [
    "its entry says live, and the file paused",
    "paused",
    { ...LIVE, config: ours({ mode: "live" }, { mode: "paused" }) },
  ],
  [
    "another repository is paused",
    "live",
    { ...LIVE, config: { repositories: { "team/other": { mode: "paused" } } } },
  ],
  [
    "a pull request's repository is paused",
    "paused",
    { ...LIVE, subject: PULL, config: ours({ mode: "paused" }) },
  ],
  [
    "an Azure repository is paused by project and name",
    "paused",
    {
      ...LIVE,
      subject: { ...BRANCH, repo: "https://git.example.test/org/team/_git/range" },
      config: ours({ mode: "paused" }),
    },
  ],
  ["the kill switch is on", "paused", { ...LIVE, killSwitch: "1" }],
  ["the kill switch is off", "live", { ...LIVE, killSwitch: "0" }],
])("when %s, the mode is %s", async (_, mode, request) => {
  expect((await plan(request)).mode).toBe(mode);
});

test.each([
  ["nothing is said", "observe", undefined, {}],
  ["only the flag is given", "propose", "propose", {}],
  ["only the file has a default", "auto", undefined, { autonomy: "auto" }],
  ["the flag is above the file's default", "auto", "auto", { autonomy: "propose" }],
  ["the flag is below the file's default", "propose", "propose", { autonomy: "auto" }],
  [
    "the repository's level is above the default",
    "auto",
    undefined,
    ours({ autonomy: "auto" }, { autonomy: "observe" }),
  ],
  ["the flag is above the repository's level", "propose", "auto", ours({ autonomy: "propose" })],
  ["the flag is below the repository's level", "observe", "observe", ours({ autonomy: "auto" })],
  [
    "two entries match",
    "propose",
    undefined,
    { repositories: { range: { autonomy: "auto" }, "team/range": { autonomy: "propose" } } },
  ],
  [
    "only another repository has a level",
    "observe",
    undefined,
    { repositories: { other: { autonomy: "auto" } } },
  ],
])("when %s, the autonomy is %s", async (_, expected, autonomy, config) => {
  expect((await plan({ flags: { autonomy }, config })).autonomy).toBe(expected);
});

test.each([
  [
    "a setting that beats --live is named",
    { ...LIVE, config: { mode: "dry_run" } },
    [expect.stringMatching(/^`mode` in .*c\.json beats --live\.$/)],
  ],
  ["a malformed kill switch is named", { killSwitch: "maybe" }, [expect.stringContaining('"maybe"')]],
  ["a dry run that was asked for has no warning", { config: { mode: "dry_run" } }, []],
])("%s", async (_, request, warnings) => {
  expect((await plan(request)).warnings).toEqual(warnings);
});

const TWO = { agents: { a: { driver: "noop" }, b: { driver: "noop" } } };

test.each([
  ["--live with no autonomy", { live: true }, "how far a proven patch may go"],
  ["a comment on a branch", { flags: { autonomy: "suggest" } }, "nowhere to put a comment"],
  ["no agent", { defaultAgent: undefined }, "No agent is named"],
  ["a choice of two agents", { defaultAgent: undefined, config: TWO }, "one agent, not 2"],
  ["an unknown agent", { flags: { agent: ["nobody"] } }, 'no agent named "nobody"'],
  [
    "a target that reads as an option",
    { subject: { ...BRANCH, target: "--upload-pack=x" } },
    "cannot name a branch",
  ],
  ["a branch that reads as an option", { subject: { ...BRANCH, branch: "-f" } }, "cannot name a branch"],
  [
    "a word in place of a pull request",
    { subject: { pullRequest: "nonsense" } },
    "no pull request's address",
  ],
])("%s is refused before an executor is chosen", async (_, request, message) => {
  const executor = vi.fn();
  await expect(plan({ ...request, executor })).rejects.toMatchObject({
    badInput: true,
    message: expect.stringContaining(message),
  });
  expect(executor).not.toHaveBeenCalled();
});

test.each([
  [
    "the flag's agent beats the default",
    { flags: { agent: ["b"] }, config: TWO },
    "run b for up to 3 rounds",
  ],
  ["the default agent beats the file's", { config: { ...TWO, agent: "a" } }, "run noop "],
  [
    "a file's only agent needs no naming",
    { defaultAgent: undefined, config: { agents: { a: { driver: "noop" } } } },
    "run a ",
  ],
  [
    "the flag's rounds beat the file's",
    { flags: { maxRounds: 5 }, config: { maxRounds: 2 } },
    "up to 5 rounds",
  ],
  ["observe only records", {}, "record the patch"],
  ["a dry run says what --live would do", { flags: LIVE.flags }, "--live would push to topic"],
  ["auto pushes", LIVE, "if it is proven, push to topic"],
  [
    "approval comes before a push",
    { live: true, flags: { autonomy: "auto_with_approval" } },
    "after approval, push to topic",
  ],
  ["propose leaves the branch alone", { live: true, flags: { autonomy: "propose" } }, "push a side branch"],
])("in a plan's steps, %s", async (_, request, text) => {
  const { steps } = await describeFix(await plan(request));
  expect(steps.map(({ step }) => step)).toContainEqual(expect.stringContaining(text));
});

test("a plan's description has no token in it", async () => {
  const repo = BRANCH.repo.replace("//", "//me:made-up-token@");
  const description = await describeFix(await plan({ ...LIVE, subject: { ...BRANCH, repo } }));
  expect(description.subject).toBe(`${BRANCH.repo} topic`);
  expect(JSON.stringify(description)).not.toContain("made-up-token");
});

test("a paused plan chooses no executor and has no steps", async () => {
  const executor = vi.fn();
  expect((await describeFix(await plan({ killSwitch: true, executor }))).steps).toEqual([]);
  expect(executor).not.toHaveBeenCalled();
});

test("a run keeps the mode and the warnings of its plan", async () => {
  const subject = { repo: join(tempDir(), "gone"), branch: "topic" };
  const settled = await plan({ ...LIVE, subject, config: { mode: "dry_run" } });
  expect(await runFix(settled, { dir: tempDir(), heldDir: tempDir() })).toMatchObject({
    status: "failed",
    mode: "dry_run",
    warnings: [expect.stringContaining("beats --live")],
  });
});
