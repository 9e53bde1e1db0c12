import { inlineBundles } from "@patchproof/presets/tsup";

// The CLI is bundled whole, from the packages' sources: it installs as one package and starts fast.
export default {
  entry: ["src/main.ts"],
  format: "esm",
  target: "node20",
  splitting: true,
  // For a bundled CommonJS dependency that reads `__filename`.
  shims: true,
  clean: true,
  removeNodeProtocol: false,
  // Bundled CommonJS dependencies call `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
  },
  esbuildPlugins: [inlineBundles],
  esbuildOptions(options) {
    options.conditions = ["@patchproof/source"];
  },
};
