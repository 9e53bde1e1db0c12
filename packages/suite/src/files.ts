import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { dirname, posix } from "node:path";
import { describeError } from "@patchproof/errors";
import { z } from "zod";
import { placePath } from "./address.js";
import type { SourceFile } from "./document.js";
import type { Path } from "./issues.js";

export const fileContents = z.union([
  z.strictObject({ content: z.string() }),
  z.strictObject({ base64: z.base64() }),
]);

/** By their path in the workspace: the path of a file to copy, or the contents. */
export const filesSchema = z.record(z.string(), z.union([z.string(), ...fileContents.options]));

type WrittenFiles = z.infer<typeof filesSchema>;

/** With each path in its plain form. `at` is where the mapping stands. */
export function checkTargets(source: SourceFile, at: Path, files: WrittenFiles): WrittenFiles {
  const paths = new Set<string>();
  const entries = Object.entries(files).map(([target, from]): [string, WrittenFiles[string]] => {
    const path = posix.normalize(target);
    if (/^(\/|\.\.?(\/|$)|\.git(\/|$)|~$|__proto__$)|\/$/.test(path) || target.includes("../")) {
      throw source.fault(
        "FILE_INVALID",
        [...at, target],
        `${JSON.stringify(target)} is not a file in the workspace.`,
        "Give a path such as CLAUDE.md or ~/.codex/config.toml.",
      );
    }
    if (paths.size === paths.add(path).size)
      throw source.fault(
        "FILE_INVALID",
        [...at, target],
        `The file ${path} comes twice.`,
        "Keep one of the two.",
      );
    return [path, from];
  });
  return Object.fromEntries(entries);
}

export function readFiles(source: SourceFile, at: Path, files: WrittenFiles): Record<string, Buffer> {
  checkTargets(source, at, files);
  const entries = Object.entries(files).map(([target, from]): [string, Buffer] => {
    try {
      const bytes =
        typeof from === "string"
          ? readFileSync(placePath(from, dirname(source.file)))
          : "content" in from
            ? Buffer.from(from.content)
            : Buffer.from(from.base64, "base64");
      return [posix.normalize(target), bytes];
    } catch (error) {
      throw source.fault(
        "FILE_UNREADABLE",
        [...at, target],
        `Cannot read the file for ${target}: ${describeError(error)}`,
        "Give a path that starts at this file, or the text itself as `{ content: … }`.",
      );
    }
  });
  return Object.fromEntries(entries);
}

/** With the contents in place of each path, so that a task can be stored and sent to a worker. */
export function withContents<T extends { files?: WrittenFiles; tests?: WrittenFiles }>(
  source: SourceFile,
  at: Path,
  keys: T,
): T {
  const inPlace = (key: "files" | "tests"): Partial<Record<typeof key, WrittenFiles>> => {
    if (!keys[key]) return {};
    const files = Object.entries(readFiles(source, [...at, key], keys[key])).map(([path, bytes]) => [
      path,
      isUtf8(bytes) ? { content: bytes.toString() } : { base64: bytes.toString("base64") },
    ]);
    return { [key]: Object.fromEntries(files) as WrittenFiles };
  };
  return { ...keys, ...inPlace("files"), ...inPlace("tests") };
}

/** The files on this machine that these keys name. */
export function sourcesOf(source: SourceFile, files: WrittenFiles = {}): string[] {
  return Object.values(files).flatMap((from) =>
    typeof from === "string" ? placePath(from, dirname(source.file)) : [],
  );
}
