import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";

/** The build of a library package: ESM with types, its dependencies left outside. */
export function library(entry = ["src/index.ts"]) {
  return {
    entry,
    format: "esm",
    target: "node20",
    clean: true,
    removeNodeProtocol: false,
    // tsup sets `baseUrl`, which TypeScript 6 deprecates. Without the source condition, the types of
    // other packages come from their builds, as they do for users.
    dts: { compilerOptions: { ignoreDeprecations: "6.0", customConditions: [] } },
  };
}

/** `import text from "./file?inline"` gives that script or style sheet, bundled for a browser. */
export const inlineBundles = {
  name: "inline-bundles",
  setup(outer) {
    outer.onResolve({ filter: /\?inline$/ }, ({ path, resolveDir }) => ({
      path,
      namespace: "inline",
      pluginData: resolve(resolveDir, path.replace(/\?inline$/, "")),
    }));
    outer.onLoad({ filter: /./, namespace: "inline" }, async ({ pluginData }) => {
      const settings = { bundle: true, minify: true, write: false, metafile: true, target: "es2022" };
      const { outputFiles, metafile } = await build({ entryPoints: [pluginData], ...settings });
      return { contents: notices(metafile) + outputFiles[0].text, loader: "text" };
    });
  },
};

/** Names each bundled library, with its licence and copyright lines. */
function notices({ outputs }) {
  const used = Object.entries(Object.values(outputs)[0].inputs).filter(
    ([, input]) => input.bytesInOutput > 0,
  );
  const folders = new Set(
    used.flatMap(([path]) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const lines = [...folders].map((folder) => {
    const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    const text = file ? readFileSync(join(folder, file), "utf8") : "";
    return `${name} (${license}) ${text.match(/^Copyright.*/gm)?.join("; ") ?? ""}`;
  });
  return lines.length > 0 ? `/*! Includes:\n${lines.join("\n")} */\n` : "";
}
