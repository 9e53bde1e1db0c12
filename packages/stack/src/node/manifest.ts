import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { MixedFile } from "../types.js";

const strings = z.record(z.string(), z.string().catch("")).optional().catch(undefined);
const manifestSchema = z.looseObject({
  scripts: strings,
  dependencies: strings,
  devDependencies: strings,
  packageManager: z.string().optional().catch(undefined),
  main: z.string().optional().catch(undefined),
});

export type Manifest = z.infer<typeof manifestSchema>;

/** Undefined unless the text is a JSON object. */
export function parseManifest(text: string | undefined): Manifest | undefined {
  return manifestSchema.safeParse(readObject(text)).data;
}

function readObject(text: string | undefined): Record<string, unknown> | undefined {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(text?.replace(/^\uFEFF/, "") ?? ""));
  } catch {
    return undefined;
  }
}

/** These choose the commands and the program that runs them. */
const FROM_BASE = ["scripts", "config", "wireit", "packageManager"];
const TEST_SETTINGS = ["jest", "mocha", "ava", "tap", "vitest", "nyc", "c8"];
export const INSTALL_INPUTS = [
  ...["dependencies", "devDependencies", "optionalDependencies", "peerDependencies"],
  ...["overrides", "resolutions", "pnpm", "workspaces"],
];

export const packageJson: MixedFile = {
  path: /(^|\/)package\.json$/,

  forGrading(versions) {
    const patched = readObject(versions.patched);
    const base = readObject(versions.base);
    // A new package keeps its scripts, and a broken manifest stays broken.
    if (!patched || !base) return versions.patched;
    const solution = readObject(versions.solution) ?? base;
    // Key order means something in `exports`, so the object is edited as it was read.
    const merged = { ...patched };
    for (const key of FROM_BASE) merged[key] = base[key];
    for (const key of TEST_SETTINGS) merged[key] = solution[key];
    const before = strings.parse(base.devDependencies) ?? {};
    const wanted = Object.entries(strings.parse(solution.devDependencies) ?? {}).filter(
      ([name, range]) => before[name] !== range,
    );
    if (wanted.length > 0)
      merged.devDependencies = { ...strings.parse(patched.devDependencies), ...Object.fromEntries(wanted) };
    const text = `${JSON.stringify(merged, null, 2)}\n`;
    return isDeepStrictEqual(JSON.parse(text), patched) ? versions.patched : text;
  },

  changesTests(baseText, patchedText) {
    const [base, patched] = [readObject(baseText), readObject(patchedText)];
    return (
      base !== undefined &&
      ["scripts", ...TEST_SETTINGS].some((key) => !isDeepStrictEqual(base[key], patched?.[key]))
    );
  },

  dependencies(text) {
    const manifest = readObject(text) ?? {};
    const sorted = (value: unknown): unknown[] =>
      typeof value === "object" && value !== null
        ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))
        : [];
    return JSON.stringify(INSTALL_INPUTS.map((key) => sorted(manifest[key])));
  },
};
