import { root } from "../pnpm.mjs";
import { readImports } from "./imports.mjs";
import { countInternal, findBreaches } from "./layers.mjs";

const files = readImports(root);
const breaches = findBreaches(files);
console.log(
  breaches.join("\n") ||
    `The imports of ${Object.keys(files).length} files keep to their layers, with no circle; ${countInternal(files)} go through /internal.`,
);
process.exitCode = breaches.length > 0 ? 1 : 0;
