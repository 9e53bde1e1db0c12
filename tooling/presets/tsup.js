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
