import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { runCommand } from "@patchproof/command-runner";
import { ownerMark } from "@patchproof/storage";
import { fingerprint, git, makeRepo, needs, tempDir } from "@patchproof/test-kit";
import { expect, onTestFinished, test } from "vitest";
import { collectGarbage, localHost, openRepository } from "../src/kit.js";
import { open, sh } from "./helpers.js";

const listed = ({ changes }) => changes.map(({ status, path }) => `${status} ${path}`);

async function template(files, install = "true", host = localHost(tempDir())) {
  const { dir, commits } = makeRepo(files);
  const repository = await openRepository(host, dir);
  onTestFinished(async () => expect(await repository.dispose()).toEqual({ removed: true }));
  const installing = await repository.createWorkspace(commits[0]);
  await sh(installing, install);
  return (await installing.freeze()).template(commits[0]);
}

test("an ignored file is in a patch if it was staged or brought by one, and never as the install's", async () => {
  const made = await template(
    { ".gitignore": "*.dat\nout/\n", a: "" },
    "mkdir out; echo install | tee out/gen.js >notes",
  );
  const first = await made.createWorkspace();
  await sh(first, "echo 1 | tee table.dat scratch.dat >out/new.js; git add -f table.dat out");
  const patch = await first.capturePatch(undefined, { withStaged: true });
  expect(listed(patch)).toEqual(["added out/new.js", "added table.dat"]);

  // As a patch comes back from a file, with no list of its changes.
  const second = await made.createWorkspace();
  await second.applyPatch({ ...patch, changes: [] });
  expect((await second.capturePatch()).bytes).toEqual(patch.bytes);
  await sh(second, "rm table.dat; rm -r out; echo file >out");
  expect(listed(await second.capturePatch())).toEqual(["added out"]);
});

test("a patch may add a file that the install had written", async () => {
  const { dir, commits } = makeRepo({ a: "" }, { "version.js": "2" });
  const repository = await open(dir);
  const installing = await repository.createWorkspace(commits[0]);
  await sh(installing, "echo 1 >version.js");
  const workspace = await (await (await installing.freeze()).template(commits[0])).createWorkspace();
  await workspace.applyPatch(await repository.diff(commits[0], commits[1]));
  expect(await sh(workspace, "cat version.js")).toBe("2");
  expect(listed(await workspace.capturePatch())).toEqual(["added version.js"]);
});

test("a name that changes only in case is renamed, and one that is added beside it is not", async () => {
  const made = await template({ "src/Span.js": "1", "Util.js": "2" });
  const [first, second] = [await made.createWorkspace(), await made.createWorkspace()];
  await sh(first, "mv src/Span.js src/span.js; [ -e util.js ] || echo 3 >util.js");
  const patch = await first.capturePatch();
  expect(listed(patch)).toContain("deleted src/Span.js");
  expect(listed(patch)).not.toContain("deleted Util.js");
  await second.applyPatch(patch);
  expect(fingerprint(second.root)).toEqual(fingerprint(first.root));
});

test.for([
  "mkfifo src/.gitignore",
  "mkfifo .gitattributes src/.gitattributes",
  "mkdir -p lib/.git/objects lib/.git/refs; mkfifo lib/.git/HEAD",
  "rm .git/index; mkfifo .git/index",
])("a named pipe does not hold up the patch: %s", async (script) => {
  const workspace = await (await template({ "src/a": "1" })).createWorkspace();
  await sh(workspace, `echo 2 >src/a; ${script}`);
  expect(
    listed(await workspace.toCommitForm(await workspace.capturePatch(undefined, { withStaged: true }))),
  ).toEqual(["modified src/a"]);
});

test("an ordinary user's unreadable files are captured, restored and removed", async (context) => {
  const ordinary =
    process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override,-dac_read_search,-fowner"] : [];
  needs(context, [...ordinary, "true"].join(" "));
  const exec = (command, options) =>
    runCommand(Array.isArray(command) ? [...ordinary, ...command] : command, options);
  const made = await template({ "src/a": "1", b: "1" }, "true", { ...localHost(tempDir()), exec });
  for (const [script, changes] of [
    ["echo 2 >src/a; chmod 000 src", ["modified src/a"]],
    ["mkdir new; echo 2 >new/c; chmod 100 new", ["added new/c"]],
    ["echo 2 >b; chmod 000 b . ", ["modified b"]],
    ["true", []],
  ]) {
    const workspace = await made.createWorkspace();
    await sh(workspace, script);
    expect(listed(await workspace.capturePatch()), script).toEqual(changes);
    expect(await workspace.dispose()).toEqual({ removed: true });
  }
});

test("a path that is too long for git is named, and not left out", async () => {
  const workspace = await (await template({ a: "" })).createWorkspace();
  const script = `for (let i = 0; i < 30; i++) { fs.mkdirSync("${"d".repeat(200)}"); process.chdir("${"d".repeat(200)}"); } fs.writeFileSync("f", "")`;
  execFileSync(process.execPath, ["-e", script], { cwd: workspace.root });
  await expect(workspace.capturePatch()).rejects.toMatchObject({
    code: "UNREADABLE_FILES",
    message: expect.stringMatching(/^File name too long: .{9,200}$/),
  });
});

test.for(["blob:none", "tree:0"])(
  "a partial clone gets what it lacks from its remote: %s",
  async (filter) => {
    const { dir, commits } = makeRepo({ "src/a": "old" }, { "src/a": "new" });
    git(dir, "config", "uploadpack.allowFilter", "true");
    const clone = join(tempDir(), "clone");
    git(dir, "clone", "--quiet", `--filter=${filter}`, `file://${dir}`, clone);
    const before = fingerprint(clone, true);
    expect(await sh(await (await open(clone)).createWorkspace(commits[0]), "cat src/a")).toBe("old");
    expect(fingerprint(clone, true)).toEqual(before);

    git(clone, "remote", "set-url", "origin", join(dir, "gone"));
    await expect(open(clone)).rejects.toMatchObject({
      code: "CLONE_FAILED",
      message: expect.stringContaining("partial clone"),
    });
  },
);

test("only the workspace of a dead process can be recovered", async () => {
  const made = await template({ ".gitignore": "*.dat", a: "1" });
  const left = await made.createWorkspace();
  await sh(left, "echo 2 | tee a >AGENTS.md");
  await left.exclude(["AGENTS.md"]);
  const next = await made.createWorkspace();
  expect(await next.recover(left.recoveryNote())).toBe(false);

  writeFileSync(
    join(dirname(left.root), "owner"),
    ownerMark().replace(/ \d+ /, ` ${spawnSync("true").pid} `),
  );
  expect(await next.recover(left.recoveryNote())).toBe(true);
  expect(listed(await next.capturePatch())).toEqual(["modified a"]);
  expect(await (await made.createWorkspace()).recover(left.recoveryNote())).toBe(false);
});

test("gc removes an empty folder that no process came to mark, and no other without a mark", async () => {
  const parent = tempDir({ "patchproof-backup/notes": "", "patchproof-aB3dEf/owner": "" });
  mkdirSync(join(parent, "patchproof-store-aB3dEf"));
  expect(await collectGarbage(parent)).toHaveLength(2);
  expect(existsSync(join(parent, "patchproof-backup/notes"))).toBe(true);
});
