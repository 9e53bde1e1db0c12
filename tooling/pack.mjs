// `npm run pack -- FOLDER NAME...`: writes tarballs of these packages, and of the packages that they need.
import { existsSync, mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { INSTALL, pnpm, root } from "./pnpm.mjs";

const [folder, ...given] = process.argv.slice(2);
const names = given.map((name) => name.replace(/^@patchproof\//, ""));
const unknown = names.find((name) => !existsSync(join(root, "packages", name, "package.json")));
if (names.length === 0 || unknown !== undefined) {
  console.error(
    `error: ${unknown === undefined ? "No package is named." : `There is no package ${unknown}.`}`,
  );
  console.error("hint: Run `npm run pack -- FOLDER NAME...`, with the names of folders in packages/.");
  process.exit(2);
}

// npm runs scripts in the repository root, but the user's paths start where they typed the command.
const destination = resolve(process.env.INIT_CWD ?? ".", folder);
mkdirSync(destination, { recursive: true });
const filters = (flag) => names.map((name) => `${flag}=@patchproof/${name}...`);
pnpm(INSTALL, "pipe");
pnpm(["run", "build", ...filters("--filter")], "pipe");
pnpm([...filters("--filter-prod"), "pack", "--pack-destination", destination], "pipe");
console.log(`The tarballs are in ${destination}`);
