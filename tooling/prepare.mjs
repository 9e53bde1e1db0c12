// Builds the CLI when npm installs this repository from git, and does nothing in any other install.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { buildCli } from "./pnpm.mjs";

if (process.env._PACOTE_NO_PREPARE_) {
  // In a global install, npm has linked its temporary clone into the prefix, and would leave that link dangling.
  const target = join(process.env.npm_config_global_prefix ?? "", "lib/node_modules/patchproof");
  if (
    lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink() &&
    realpathSync(target) === realpathSync(".")
  ) {
    unlinkSync(target);
    mkdirSync(target);
  }
  process.env.npm_config_global = "false";
  buildCli();
}
