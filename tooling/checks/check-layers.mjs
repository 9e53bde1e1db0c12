import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import ts from "typescript";
import { root } from "../pnpm.mjs";
import { findBreaches } from "./layers.mjs";

const folders = ["packages", "apps"].flatMap((group) =>
  readdirSync(join(root, group)).map((name) => join(root, group, name)),
);
const graph = {};
const escapes = [];
for (const folder of folders) {
  const imports = new Set();
  for (const name of readdirSync(join(folder, "src"), { recursive: true }).filter((file) =>
    file.endsWith(".ts"),
  )) {
    const file = join(folder, "src", name);
    for (const { fileName } of ts.preProcessFile(readFileSync(file, "utf8")).importedFiles) {
      if (fileName.startsWith("@patchproof/")) imports.add(fileName.split("/")[1]);
      else if (fileName.startsWith(".") && !resolve(dirname(file), fileName).startsWith(`${folder}/`)) {
        escapes.push(`${relative(root, file)} reaches out of its package for ${fileName}`);
      }
    }
  }
  graph[basename(folder)] = [...imports];
}

const breaches = [...escapes, ...findBreaches(graph)];
console.log(breaches.join("\n") || `The imports of ${folders.length} packages keep to their layers.`);
process.exitCode = breaches.length > 0 ? 1 : 0;
