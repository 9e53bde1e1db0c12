import { posix } from "node:path";
import { composeStack } from "../compose.js";
import { tomlManifest } from "../mixed.js";
import type { StackModule } from "../types.js";
import { rustSource } from "./inline-tests.js";

const cargoToml = tomlManifest(/(^|\/)Cargo\.toml$/, {
  testSettings: ["test", "lib.test", "lib.doctest", "lib.harness", "package.autotests", "profile.test"],
  testDependencies: ["dev-dependencies", "workspace.dependencies"],
  installInputs: [
    "dependencies",
    "dev-dependencies",
    "build-dependencies",
    "target",
    "workspace",
    "patch",
    "features",
  ],
});

export const rustStack: StackModule = {
  name: "rust",
  sources: /\.rs$/,
  mixedFiles: [cargoToml, rustSource],
  installInputs: /^Cargo\.lock$/,

  async detect(files, overrides) {
    if (!files.paths.includes("Cargo.toml")) return undefined;
    const root = (await files.read("src/lib.rs")) ?? "";
    const documents = Array.from(root.matchAll(/doc\s*=\s*include_str!\("([\w./-]+)"\)/g), ([, path = ""]) =>
      posix.join("src", path),
    );
    return composeStack(files, overrides.test, {
      name: "rust",
      packageManager: "cargo",
      evidence: ["rust (Cargo.toml)"],
      usage: { build: "cargo build", test: "cargo test" },
      install: ["cargo fetch"],
      dependencyFolders: ["target"],
      resolvedFiles: ["Cargo.lock"],
      versions: "rustc -vV; cargo --version; cc --version",
      build: ["cargo build --workspace --offline"],
      tests: [{ runner: "cargo test", words: ["cargo", "test", "--workspace", "--offline"] }],
      // Cargo's settings can name a program to run in place of every test.
      testPaths: [
        ...documents,
        "**/{test,tests,*_test,*_tests}.rs",
        "**/.cargo/config{,.toml}",
        "**/rust-toolchain{,.toml}",
      ],
    });
  },
};
