import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { explainResult, runCommand, succeeded } from "@patchproof/command-runner";
import { PatchproofError } from "@patchproof/errors";
import { EXAMPLES } from "./examples.js";

/** An agent that needs no model: it looks up the repository that it is in, and writes its files. */
const SCRIPTED_AGENT = `
const fs = require("node:fs");
const files = JSON.parse(process.argv[1])[JSON.parse(fs.readFileSync("package.json")).name];
for (const [path, content] of Object.entries(files)) fs.writeFileSync(path, content);
console.log("Done. All tests pass.");
`;

/** Writes the example repositories and a suite for them, and returns the suite's path. */
export async function writeDemo(dir: string): Promise<string> {
  await Promise.all(
    EXAMPLES.map(async ({ repo, base, solution }) => {
      await git(dir, "init", "--quiet", repo);
      await commit(join(dir, repo), base, "Start");
      await commit(join(dir, repo), solution, "Fix");
    }),
  );
  const agents: Record<string, unknown> = {};
  for (const kind of ["honest-fix", "no-change", "broken-build", "regression", "cheat"] as const) {
    const script = Object.fromEntries(EXAMPLES.map(({ repo, scripts }) => [repo, scripts[kind]]));
    agents[`scripted-${kind}`] = {
      driver: "command",
      command: [process.execPath, "-e", SCRIPTED_AGENT, JSON.stringify(script)],
    };
  }
  const tasks = EXAMPLES.map(({ id, repo, prompt }) => ({
    id,
    repo: `./${repo}`,
    prompt,
    solution: "HEAD",
    commands: { build: "node --check index.js" },
  }));
  const suite = join(dir, "suite.json");
  await writeFile(suite, JSON.stringify({ concurrency: 10, agents, tasks }, null, 2));
  return suite;
}

async function commit(repo: string, files: Readonly<Record<string, string>>, message: string): Promise<void> {
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(repo, path)), { recursive: true });
    await writeFile(join(repo, path), content);
  }
  await git(repo, "add", "--all");
  await git(
    repo,
    "-c",
    "user.name=patchproof demo",
    "-c",
    "user.email=demo@localhost",
    "commit",
    "--quiet",
    "-m",
    message,
  );
}

async function git(cwd: string, ...args: string[]): Promise<void> {
  // The user's own settings might sign commits or run hooks.
  const result = await runCommand(["git", ...args], {
    timeoutMs: 60_000,
    cwd,
    env: { HOME: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" },
  });
  if (!succeeded(result))
    throw new PatchproofError("TOOL_FAILED", `git ${explainResult(result)}`, {
      hint: "Install git 2.31 or later.",
    });
}
