import { posix } from "node:path";
import type { TestStep } from "@patchproof/test-results";
import { filesOfStep } from "@patchproof/test-results/kit";
import { COMMON_TEST_PATHS } from "../test-paths.js";
import type { Files } from "../types.js";
import type { Manifest } from "./manifest.js";

const ALWAYS = [
  "{test,tests,test-*}.{js,cjs,mjs,ts,cts,mts}",
  "**/{.mocharc*,.taprc,jest.config.*,jest.setup.*,ava.config.*,setupTests.*}",
  // These can swap the shell or preload code into every script.
  "**/{.npmrc,.yarnrc,.yarnrc.yml,.pnpmfile.cjs,node.config.json}",
  ".yarn/{releases,plugins}/**",
];

/** Globs for all that decides what the tests check, as opposed to the code that they check. */
export async function findTestPaths(
  files: Files,
  manifest: Manifest,
  tests: readonly TestStep[],
): Promise<string[]> {
  const globs = [...COMMON_TEST_PATHS, ...ALWAYS, ...tests.flatMap(filesOfStep)];
  if (tests.some(({ runner }) => runner === "vitest")) {
    const configs = files.paths.filter((path) => /(^|\/)vite(st)?\.config\.[cm]?[jt]s$/.test(path));
    // Vitest reads vite.config only where it has no file of its own.
    if (!configs.some((path) => path.startsWith("vitest."))) globs.push("**/vite.config.*");
    for (const config of configs) globs.push(...setupFiles(config, (await files.read(config)) ?? ""));
  }
  if (tests.some(({ runner }) => runner === "jest" || runner === "mocha")) {
    for (const config of files.paths.filter((path) =>
      /(^|\/)(jest\.config\.\w+|\.mocharc\.\w+)$|^package\.json$/.test(path),
    )) {
      const text =
        config === "package.json"
          ? JSON.stringify([manifest.jest, manifest.mocha], null, 1)
          : await files.read(config);
      globs.push(...setupFiles(config, (text ?? "").replaceAll("<rootDir>", ".")));
    }
  }
  // A test command may name the program itself, as in `node index.js --self-test`.
  if (manifest.main) globs.push(`!${posix.normalize(manifest.main)}`);
  return [...new Set(globs)];
}

function setupFiles(config: string, source: string): string[] {
  const lists =
    source.match(
      /\b(setupFiles(AfterEnv)?|globalSetup|testEnvironment|require)["']?\s*:\s*(\[[^\]]*\]|[^\n]*)/g,
    ) ?? [];
  return lists
    .flatMap((list) =>
      Array.from(list.replace(/^[^:]*:/, "").matchAll(/["'`]([\w@./-]+)["'`]/g), ([, path = ""]) => path),
    )
    .map((path) => posix.join(posix.dirname(config), path))
    .flatMap((path) => [path, `${path}.{js,cjs,mjs,ts,cts,mts,tsx}`]);
}
