// `npm run bench [workspaces|checkouts|needs|concurrency|scale|help|container|reports|large|queue|watch]`. It prints ratios, measured side by side. It is no test.
import { availableParallelism, cpus } from "node:os";
import { needs } from "./needs.mjs";
import { queue } from "./queue.mjs";
import { large, reports } from "./reports.mjs";
import { concurrency, container, help, scale } from "./runs.mjs";
import { watch } from "./watch.mjs";
import { checkouts, workspaces } from "./workspaces.mjs";

const ALL = {
  workspaces,
  checkouts,
  needs,
  concurrency,
  scale,
  help,
  container,
  reports,
  large,
  queue,
  watch,
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ALL);

console.log(`${availableParallelism()} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of names) {
  if (!(name in ALL))
    throw new Error(`There is no benchmark "${name}". There are: ${Object.keys(ALL).join(", ")}.`);
  for (const line of await ALL[name]()) console.log(`${name.padEnd(12)} ${line}`);
}
