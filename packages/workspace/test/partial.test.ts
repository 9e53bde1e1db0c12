import { HARD_EDITS, largeCheckout, makeRepo } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { open } from "./helpers.js";

test("a large checkout, of which only what changed is read, gives the same patch as one that is read whole", async () => {
  const { dir, commits } = makeRepo(largeCheckout(1000));
  const repository = await open(dir);
  const template = await (await (await repository.createWorkspace({})).freeze()).template(commits[0]);
  for (const edit of HARD_EDITS) {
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
