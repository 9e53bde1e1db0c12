import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import ts from "typescript";

/** Each source file of the packages and apps, by its path from `root`, with what it imports: packages, and files by such paths. */
export function readImports(root) {
  const files = ["packages", "apps"]
    .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name, "src")))
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((file) => file.endsWith(".ts"));
  const importsOf = (file) =>
    ts
      .preProcessFile(readFileSync(file, "utf8"))
      .importedFiles.map(({ fileName }) =>
        fileName.startsWith(".")
          ? relative(root, resolve(dirname(file), fileName.replace(/\.js$/, ".ts")))
          : fileName,
      );
  return Object.fromEntries(files.map((file) => [relative(root, file), importsOf(file)]));
}
