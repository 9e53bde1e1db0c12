import { makeRepo } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { open } from "./helpers.js";

const FILES = {
  ".gitignore": "*.log\nbuilt/\n",
  "src/a": "1\n2\n3\n4\n",
  "src/deep/b": "b",
  "src/[x]*": "pattern",
  "src/x": "x",
  ...Object.fromEntries(Array.from({ length: 1000 }, (_, i) => [`many/${i % 10}/${i}`, ""])),
};

const EDITS = [
  "true",
  "cp -p src/a keep; printf '1\\n2\\n3\\n5\\n' >src/a; touch -r keep src/a; rm keep",
  "echo y >'src/[x]*'; chmod +x src/deep/b; touch src/x",
  "mv src/a moved; mv src/deep deeper; echo x >new.log; mkdir built; echo x >built/x",
  "mv src/deep kept; rm -r src; mkdir src; mv kept src/deep",
  "rm src/x; mkdir src/x; echo x >src/x/y; rm -r src/deep; ln -s a src/deep",
  "echo x >new.log; echo built/ >.gitignore",
  "echo x >forced.log; git add -f forced.log; git commit -qm x",
  "git init -q src/deep; echo x >src/deep/new; git init -q nested; echo x >nested/f",
  `touch "$(printf 'odd\\377\\n')"`,
  "touch ./-dash ':(top)x' 'é ü'; mkfifo pipe",
  "rm -r many/3; mkdir empty",
];

test("a large checkout, of which only what changed is read, gives the same patch as one that is read whole", async () => {
  const { dir, commits } = makeRepo(FILES);
  const repository = await open(dir);
  const template = await (await (await repository.createWorkspace({})).freeze()).template(commits[0]);
  for (const edit of EDITS) {
    const [part, whole] = await Promise.all(
      [template.createWorkspace(), repository.createWorkspace(commits[0])].map(async (made) => {
        const workspace = await made;
        await workspace.exec({ shell: edit });
        const patch = await workspace.capturePatch(undefined, { withStaged: true });
        await workspace.dispose();
        return patch;
      }),
    );
    expect([edit, part.changes, String(part.bytes)]).toEqual([edit, whole.changes, String(whole.bytes)]);
    expect(part.changes.length > 0).toBe(edit !== "true");
  }
});
