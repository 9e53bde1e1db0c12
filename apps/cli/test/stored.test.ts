import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fingerprint, git, runCli, tempDir } from "@patchproof/test-kit";
import { describe, expect, test } from "vitest";

const STORED = join(import.meta.dirname, "stored");

function copy(release) {
  const cwd = tempDir();
  cpSync(join(STORED, release), cwd, { recursive: true });
  const run = (line) => runCli(line.split(" "), { cwd, env: { PATCHPROOF_HOME: join(cwd, "home") } });
  return { cwd, run, json: async (line) => JSON.parse((await run(`${line} --json`)).stdout) };
}

function importRepository(cwd) {
  git(cwd, "init", "range");
  execFileSync("git", ["-C", join(cwd, "range"), "fast-import", "--quiet"], {
    input: readFileSync(join(cwd, "range.fast-export")),
  });
  git(join(cwd, "range"), "symbolic-ref", "HEAD", "refs/heads/main");
  return join(cwd, "range");
}

describe.each(readdirSync(STORED))("what release %s stored", (release) => {
  test("opens whole, and is not changed by that", async () => {
    const { cwd, run, json } = copy(release);
    const before = fingerprint(cwd);
    expect(await json("report run")).toMatchObject(
      JSON.parse(readFileSync(join(cwd, "report.json"), "utf8")),
    );
    expect(await json("show run span/mine/1")).toMatchObject({
      patch: expect.stringContaining("Math.abs"),
      transcript: [{ kind: "message", text: "Done." }],
    });
    expect((await run("report run --format html")).stdout).toContain("Math.abs");
    expect((await json(`export run --out ${tempDir()}`)).files).toContain("instances.jsonl");
    expect(await json("eval suite.yaml --plan --full-execution")).toMatchObject({ attempts: 2 });
    expect((await json("approve")).held).toMatchObject([{ subject: { branch: "broken" } }]);
    expect((await run("projects list")).stdout).toContain("example.com/team/range");
    expect(fingerprint(cwd)).toEqual(before);
  });

  test("is carried on without doing anything again", async () => {
    const { cwd, run, json } = copy(release);
    importRepository(cwd);
    const { results } = JSON.parse(readFileSync(join(cwd, "report.json"), "utf8"));
    expect((await json("eval suite.yaml --resume --out run")).results).toMatchObject(results);
    expect((await run("mine ./range --out mined.yaml")).stderr).toContain("0 new candidates");
    expect(readFileSync(join(cwd, "mined.yaml"), "utf8")).toContain("solution:");
  });

  test.each([
    [/commits\.jsonl$/, "mine ./range --out mined.yaml"],
    [/^run\/run\.jsonl/, "report run"],
    [/task\.json$/, "export run --out out"],
    [/mine.*log\.jsonl$/, "export run --out out"],
    [/work\.json$/, "grade run"],
    [/^home\/held/, "approve"],
    [/^home\/projects/, "projects list"],
  ])("is refused once %s has a newer format", async (pattern, command) => {
    const { cwd, run } = copy(release);
    for (const file of Object.keys(fingerprint(cwd)).filter((path) => pattern.test(path)))
      writeFileSync(
        join(cwd, file),
        readFileSync(join(cwd, file), "utf8").replace(/("formatVersion": ?)\d+/g, "$1999"),
      );
    expect(await run(command)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/format version 999.*\nhint: Upgrade/),
    });
  });
});

describe.each(readdirSync(STORED).filter((release) => release !== "0.1"))(
  "what the watcher of release %s stored",
  (release) => {
    test("its fix opens whole, and is neither made nor paid for again", async () => {
      const { cwd, json } = copy(release);
      const [fix] = readdirSync(join(cwd, "home/runs"));
      expect(await json(`report home/runs/${fix}`)).toMatchObject(
        JSON.parse(readFileSync(join(cwd, "fix-report.json"), "utf8")),
      );

      // The state's file is named after the repository's address, which is another one here.
      const states = () => readdirSync(join(cwd, "home/watch")).filter((name) => name.endsWith("-live.json"));
      const [stored] = states();
      const watch = `watch --repo ${importRepository(cwd)} --once --live --autonomy auto_with_approval --agent noop --executor temp-clone --branch`;
      await json(`${watch} none`);
      expect((await json(`${watch} broken --plan`)).waiting).toHaveLength(1);
      const own = states().find((name) => name !== stored);
      cpSync(join(cwd, "home/watch", stored), join(cwd, "home/watch", own));
      expect(await json(`${watch} broken`)).toMatchObject({ fixes: [], waiting: [], problems: [] });
    });
  },
);
