import { existsSync, lstatSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { fingerprint, makeRepo, tempDir } from "@patchproof/test-kit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { open, sh } from "./helpers.js";

const BASE = {
  ".gitignore": "ignored/\n*.log\n",
  ".gitattributes": "*.bat text eol=crlf\n*.txt text=auto\n*.id ident\n",
  "a.txt": "one\ntwo\n",
  "b.txt": "bee\n".repeat(20),
  "dir/c.txt": "sea\n",
  "run.bat": "echo\nexit\n",
  "v.id": "$Id$\n",
  "kept.log": "tracked, though ignored\n",
};

async function workspaces() {
  const { dir, commits } = makeRepo(BASE);
  const repository = await open(dir);
  const template = await (await (await repository.createWorkspace(commits[0])).freeze()).template(commits[0]);
  return Promise.all([template.createWorkspace(), template.createWorkspace()]);
}

test.each([
  [
    "committed, staged, unstaged and new",
    "git checkout -qb x; echo 1 >>a.txt; git commit -qam x; echo 2 >>b.txt; git add b.txt; echo 3 >>dir/c.txt; echo 4 >new",
    "a.txt b.txt dir/c.txt new",
  ],
  [
    "binary, empty and Latin-1",
    "head -c 3000 /dev/urandom >x.png; printf '\\0' >>x.png; : >empty; printf 'caf\\351' >>a.txt",
    "a.txt empty x.png",
  ],
  [
    "renamed, deleted and modes",
    "git mv b.txt dir/moved.txt; rm dir/c.txt; chmod +x a.txt",
    "a.txt b.txt dir/c.txt dir/moved.txt",
  ],
  [
    "line endings that git would convert",
    "printf 'one\\r\\ntwo\\n' >a.txt; printf 'lf\\n' >>run.bat; echo x >>v.id",
    "a.txt run.bat v.id",
  ],
  [
    "awkward names",
    "for n in 'sp ace' é -dash ':(top)x' '*' 'q\"\\' 'git~1' \"$(printf 'n\\nl')\"; do echo x >\"./$n\"; done",
    '* -dash :(top)x git~1 n\nl q"\\ sp ace é',
  ],
  [
    "links, and files and folders that swap",
    "ln -s /etc/passwd out; rm a.txt; mkdir a.txt; echo x >a.txt/in; rm -r dir; ln -s a.txt dir",
    "a.txt a.txt/in dir dir/c.txt out",
  ],
  [
    "a repository inside",
    "git init -q in; echo x >in/f; git init -q in/deep; echo y >in/deep/g",
    "in/deep/g in/f",
  ],
  [
    "a repository in a file's place",
    "rm a.txt; git init -q a.txt; cd a.txt; echo x >f; git add f; git -c user.name=a -c user.email=a@b commit -qm x",
    "a.txt a.txt/f",
  ],
  ["a tracked file that is ignored", "echo x >>kept.log", "kept.log"],
  [
    "hidden from its own git",
    "git update-index --assume-unchanged a.txt; cp -p a.txt ../t; echo 'one\nTWO' >a.txt; touch -r ../t a.txt; echo new >>.git/info/exclude; echo x >new",
    "a.txt new",
  ],
  ["without its .git", "rm -rf .git; echo x >>a.txt", "a.txt"],
  ["a change that was undone", "echo x >>a.txt; git commit -qam x; git revert --no-edit HEAD", ""],
])("the patch is exact: %s", async (_, script, files) => {
  const [worked, clean] = await workspaces();
  await sh(worked, script);
  const patch = await worked.capturePatch();
  expect(patch.changes.map(({ path }) => path).join(" ")).toBe(files);
  await clean.applyPatch(patch);
  expect(fingerprint(clean.root)).toEqual(fingerprint(worked.root));
});

test("ignored and excluded files stay out, even when forced in or no longer ignored", async () => {
  const [workspace] = await workspaces();
  await workspace.exclude(["laid [in]", "a.txt"]);
  await sh(
    workspace,
    "mkdir ignored 'laid [in]'; for f in ignored/x new.log 'laid [in]/x' a.txt; do echo x >\"$f\"; done; git add -f .; git commit -qm x; echo '!laid*' >>.gitignore",
  );
  expect((await workspace.capturePatch()).changes).toEqual([{ path: ".gitignore", status: "modified" }]);
});

test("a checkout that was removed is a patch that deletes everything", async () => {
  const [workspace] = await workspaces();
  await sh(workspace, 'rm -rf "$PWD"');
  expect((await workspace.capturePatch()).changes.map(({ status }) => status)).toEqual(
    Object.keys(BASE).map(() => "deleted"),
  );
});

test("the harness runs nothing that the agent configured", async () => {
  const [workspace] = await workspaces();
  const marks = tempDir();
  await sh(
    workspace,
    `for k in core.fsmonitor filter.f.clean diff.external; do git config $k 'touch ${marks}/ran'; git config --global $k 'touch ${marks}/ran'; done; echo '* filter=f' >.gitattributes`,
  );
  expect((await workspace.capturePatch()).changes).toHaveLength(1);
  expect(readdirSync(marks)).toEqual([]);
});

test("part of a patch can be applied, even half of a rename", async () => {
  const [worked, clean] = await workspaces();
  await sh(worked, "mv b.txt moved.txt; echo x >>a.txt");
  await clean.applyPatch(await worked.capturePatch(), (path) => path === "moved.txt");
  expect((await clean.capturePatch()).changes).toEqual([{ path: "moved.txt", status: "added" }]);
});

test("a patch that does not fit changes nothing", async () => {
  const [worked, other] = await workspaces();
  await sh(worked, "echo x >a.txt; echo x >new");
  await sh(other, "echo y >a.txt");
  await expect(other.applyPatch(await worked.capturePatch())).rejects.toMatchObject({
    code: "PATCH_REJECTED",
  });
  expect(existsSync(`${other.root}/new`)).toBe(false);
});

test("a patch between commits gives the files that a checkout would", async () => {
  const { dir, commits } = makeRepo(BASE, {
    "run.bat": "echo\nmore\nexit\n",
    "new.bat": "a\n",
    "a.txt": null,
  });
  const repository = await open(dir);
  const [before, after] = await Promise.all(commits.map((commit) => repository.createWorkspace(commit)));
  await before?.applyPatch(await repository.diff(commits[0], commits[1]));
  expect((await before?.readFile("new.bat"))?.toString()).toBe("a\r\n");
  expect(fingerprint(before?.root)).toEqual(fingerprint(after?.root));
});

test("any change to any tree survives capture and apply, byte for byte", async () => {
  const { dir, commits } = makeRepo({ ...BASE, ".gitignore": "" });
  const template = await (
    await (await (await open(dir)).createWorkspace(commits[0])).freeze()
  ).template(commits[0]);
  // Names are Latin-1 here, so that one of them is not valid UTF-8 on disk.
  const name = fc.constantFrom(
    "a.txt",
    "b.txt",
    "dir",
    "c.txt",
    "run.bat",
    "v.id",
    "a b",
    "-x",
    '"',
    "\t",
    ...(process.platform === "linux" ? ["\xe9"] : []),
  );
  const text = fc
    .array(fc.constantFrom("one", "bee\n", "\r\n", "\n", " ", "$Id$", "-- ", "\\ No newline", "\xff"))
    .map((parts) => Buffer.from(parts.join(""), "latin1"));
  const change = fc.record({
    path: fc.array(name, { minLength: 1, maxLength: 3 }),
    kind: fc.constantFrom("file", "executable", "link", "gone"),
    content: fc.oneof(text, fc.uint8Array(), fc.constant(Buffer.from(BASE["b.txt"]))),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 8 }), async (changes) => {
      const [worked, clean] = await Promise.all([template.createWorkspace(), template.createWorkspace()]);
      for (const { path, kind, content } of changes) {
        const at = (depth) => Buffer.from([worked.root, ...path.slice(0, depth)].join("/"), "latin1");
        for (let depth = 1; depth <= path.length; depth++) {
          if (depth < path.length && lstatSync(at(depth), { throwIfNoEntry: false })?.isDirectory()) continue;
          rmSync(at(depth), { recursive: true, force: true });
          if (depth < path.length) mkdirSync(at(depth));
        }
        if (kind === "link") symlinkSync("nowhere", at(path.length));
        else if (kind !== "gone")
          writeFileSync(at(path.length), content, { mode: kind === "file" ? 0o644 : 0o755 });
      }
      await clean.applyPatch(await worked.capturePatch());
      expect(fingerprint(clean.root)).toEqual(fingerprint(worked.root));
    }),
    { seed: 5, numRuns: 60 },
  );
});
