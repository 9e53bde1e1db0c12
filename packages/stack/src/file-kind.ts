import { isInstallInput, isSourceFile, mixedFileAt } from "./detect.js";
import type { Stack } from "./types.js";

const PROSE = /\.(md|mdx|rst|adoc)$|^(docs?\/|CHANGE|NEWS|HISTORY|README|LICEN[SC]E)/;
const SETTINGS =
  /^\.|(^|\/)(\.[^/]+|[^/]*\.config\.\w+|setup\.py|noxfile\.py|Makefile|[^/]*(-lock\.\w+|\.lockb?|\.sum))$/;

/** What a file is by its name alone. `settings` takes in manifests, lockfiles and the configuration of tools. */
export function kindOfFile(stack: Stack, path: string): "source" | "settings" | "prose" | "data" {
  if (PROSE.test(path)) return "prose";
  if (SETTINGS.test(path)) return "settings";
  if (isSourceFile(stack, path) && !/\.(json|csv|log|xml|db|sqlite3?)$/.test(path)) return "source";
  return (mixedFileAt(stack, path) ?? isInstallInput(stack, path)) ? "settings" : "data";
}
