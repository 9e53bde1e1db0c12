import { execFileSync } from "node:child_process";
import { type FileMap, tempDir, writeFiles } from "./files.js";

export function git(cwd: string, ...args: string[]): string {
  const identity = ["-c", "user.name=test", "-c", "user.email=test@localhost"];
  const env = { PATH: process.env.PATH, HOME: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
  return execFileSync("git", [...identity, ...args], { cwd, env, encoding: "utf8", stdio: "pipe" }).trim();
}

/** A real repository with one commit for each map of changes. */
export function makeRepo(...changes: FileMap[]): { dir: string; commits: string[] } {
  const dir = tempDir();
  git(dir, "init", "--initial-branch=main");
  const commits = changes.map((files, i) => {
    writeFiles(dir, files);
    git(dir, "add", "--all", "--force");
    git(dir, "commit", "--allow-empty", "-m", `Commit ${i + 1}`);
    return git(dir, "rev-parse", "HEAD");
  });
  return { dir, commits };
}

/** As `makeRepo`, with the same commit hashes every time. */
export function fixedRepo(...changes: FileMap[]): { dir: string; commits: string[] } {
  const { dir, commits } = makeRepo(...changes);
  const fixed: string[] = [];
  for (const commit of commits) {
    const person = "test <test@localhost> 1700000000 +0000";
    const parent = fixed.slice(-1).map((hash) => `parent ${hash}\n`);
    const input = `tree ${git(dir, "rev-parse", `${commit}^{tree}`)}\n${parent.join("")}author ${person}\ncommitter ${person}\n\nCommit\n`;
    const args = ["hash-object", "-t", "commit", "-w", "--stdin"];
    fixed.push(execFileSync("git", args, { cwd: dir, input, encoding: "utf8" }).trim());
  }
  git(dir, "update-ref", "HEAD", fixed.at(-1) ?? "");
  return { dir, commits: fixed };
}

/** A node:test file of assertions about `span`, by name. */
export function nodeTest(cases: Readonly<Record<string, string>>): string {
  const head =
    'const assert = require("node:assert");\nconst test = require("node:test");\nconst { span } = require("../index.js");\n';
  return (
    head +
    Object.entries(cases)
      .map(([name, check]) => `test(${JSON.stringify(name)}, () => assert.ok(${check}));\n`)
      .join("")
  );
}

/** A file of node:test with one test for each condition, which imports nothing of its own accord. */
export function testFile(conditions: Readonly<Record<string, string>>): string {
  return Object.entries(conditions)
    .map(([name, holds]) => `require("node:test")("${name}", () => require("node:assert").ok(${holds}));\n`)
    .join("");
}

/** The pieces of a small task: `span(4, 1)` should be 3. */
export const RANGE = {
  manifest: { name: "range", scripts: { test: "node --test" } },
  building: { name: "range", scripts: { build: "node --check index.js", test: "node --test" } },
  bug: "exports.span = (a, b) => b - a;\n",
  fix: "exports.span = (a, b) => Math.abs(b - a);\n",
  visibleTest: nodeTest({ up: "span(1, 4) === 3" }),
  hiddenTest: nodeTest({ down: "span(4, 1) === 3" }),
};

/** That task as two commits, each with further changes if given. */
export function rangeRepo(base: FileMap = {}, solution: FileMap = {}): { dir: string; commits: string[] } {
  return makeRepo(
    { "package.json": RANGE.manifest, "index.js": RANGE.bug, "test/up.test.js": RANGE.visibleTest, ...base },
    { "index.js": RANGE.fix, "test/down.test.js": RANGE.hiddenTest, ...solution },
  );
}

/** A repository with one commit for each published version of an npm package. */
export function releasePair(name: string, ...versions: [string, string]): string {
  const { dir } = makeRepo();
  const downloads = tempDir();
  for (const version of versions) {
    execFileSync("npm", ["pack", "--silent", `${name}@${version}`], { cwd: downloads });
    git(dir, "rm", "-rq", "--ignore-unmatch", ".");
    execFileSync("tar", ["-xzf", `${downloads}/${name}-${version}.tgz`, "--strip-components=1"], {
      cwd: dir,
    });
    git(dir, "add", "--all");
    git(dir, "commit", "-m", version);
  }
  return dir;
}
