import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { tempClone } from "../../packages/workspace-temp-clone/dist/index.js";
import { evaluate, FIX, makeRepo, median, scratch, time } from "./helpers.mjs";

/** 18,000 files of 9 KB, in 1,200 packages. */
const INSTALL = `node -e 'for (let p = 0; p < 1200; p++) {
  fs.mkdirSync("node_modules/p" + p + "/lib", { recursive: true });
  for (let f = 0; f < 15; f++) fs.writeFileSync("node_modules/p" + p + "/lib/" + f + ".js", "x".repeat(9000));
}'`;

export async function workspaces() {
  const tree = scratch();
  execFileSync("sh", ["-c", INSTALL], { cwd: tree });
  const repository = await tempClone().open(makeRepo());
  const first = await repository.createWorkspace({ ".gitignore": "node_modules" });
  await first.exec({ shell: INSTALL });
  const template = await (await first.freeze()).template(await repository.resolve("HEAD"));
  await (await template.createWorkspace()).dispose();

  const [copies, warm] = [[], []];
  for (let i = 0; i < 7; i++) {
    copies.push(
      await time(() =>
        execFileSync("sh", ["-c", 'cp -a node_modules "$0" && rm -rf "$0"', join(tree, "copy")], {
          cwd: tree,
        }),
      ),
    );
    warm.push(
      await time(async () => {
        const workspace = await template.createWorkspace();
        for (const path of ["answer", "node_modules/p1/lib/1.js"]) await workspace.writeFile(path, "spoilt");
        await workspace.dispose();
      }),
    );
  }
  await repository.dispose();

  const { attempts } = await evaluate(FIX, { trials: 9, commands: { install: INSTALL } });
  const overhead = median(attempts.map(({ total, agent, test }) => total - agent - test));
  const against = (ms) => `${ms.toFixed(0)} ms, ${(median(copies) / ms).toFixed(2)}× cheaper`;
  return [
    `recursive copy and delete: ${median(copies).toFixed(0)} ms`,
    `one warm workspace: ${against(median(warm))} (goal 10×)`,
    `an attempt's overhead: ${against(overhead)} (goal 5×)`,
  ];
}
