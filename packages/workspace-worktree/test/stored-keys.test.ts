// A project is found by this name and file. If one changes, users' registered projects are lost.
import { readdirSync } from "node:fs";
import { tempDir } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { ProjectRegistry } from "../src/index.js";

test.each([
  ["https://github.com/Team/Range.git", "github.com/team/range", "range-7c0851878ee3.json"],
  ["git@github.com:team/range.git", "github.com/team/range", "range-7c0851878ee3.json"],
  ["ssh://git@github.com:2222/team/range", "github.com/team/range", "range-7c0851878ee3.json"],
  ["https://me:secret@github.com:443/team/range/", "github.com/team/range", "range-7c0851878ee3.json"],
  ["box:team/range.git", "box/team/range", "range-97d21c39e47f.json"],
  ["https://host:8443/a/b/c.git/", "host:8443/a/b/c", "c-247480049ccd.json"],
  [
    "https://dev.azure.com/org/My Project/_git/x",
    "dev.azure.com/org/my project/_git/x",
    "x-297665285490.json",
  ],
  [
    "https://dev.azure.com/org/My%20Project/_git/x",
    "dev.azure.com/org/my%20project/_git/x",
    "x-dfb174ede875.json",
  ],
  ["git@ssh.dev.azure.com:v3/org/project/x", "dev.azure.com/org/project/_git/x", "x-eb4e292bc0ff.json"],
  ["host:/srv/git/a.git", "host/srv/git/a", "a-effa14bfed7f.json"],
  ["https://bücher.example/a/é", "bücher.example/a/é", "_-55bfcea0e51c.json"],
  ["file:///srv/Range.git", "/srv/Range", "Range-15c6936fab4d.json"],
  ["/srv/Range/.git", "/srv/Range", "Range-15c6936fab4d.json"],
])("the project of %s", async (address, name, file) => {
  const registry = new ProjectRegistry(tempDir());
  const project = await registry.ensure(address, () => Promise.resolve({ path: "/", kept: false }));
  expect([project.name, ...readdirSync(registry.dir)]).toEqual([name, file]);
});
