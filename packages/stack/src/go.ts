import { posix } from "node:path";
import type { Step } from "@patchproof/test-results";
import { stepCommand } from "@patchproof/test-results/kit";
import { composeStack } from "./compose.js";
import { lineList } from "./mixed.js";
import type { MixedFile, StackModule } from "./types.js";

const VENDORED = "dependencies are vendored";
const REQUIREMENT = /^(?:require)?[ \t]+([^\s(]+) (v\S+)/gm;

/** Go's cache knows all other packages by their folder, which differs in each workspace, so only these are worth compiling ahead. */
const BUILD_STANDARD =
  "go build $(go list -deps -test -e -f '{{if.Standard}}{{.ImportPath}}{{end}}' ./...) testing >/dev/null || true";
/** Every test program holds the first two. They are compiled once for all commits. */
const MOST_USED = "testing testing/internal/testdeps encoding/json net";

const goMod: MixedFile = {
  ...lineList(/(^|\/)go\.mod$/),
  forGrading({ base = "", patched, solution = "" }) {
    const known = new Set(Array.from(`${base}\n${patched}`.matchAll(REQUIREMENT), ([, module]) => module));
    const added = [...solution.matchAll(REQUIREMENT)].filter(([, module]) => !known.has(module));
    return (
      patched + added.map(([, module = "", version = ""]) => `\nrequire ${module} ${version}\n`).join("")
    );
  },
};

export const goStack: StackModule = {
  name: "go",
  sources: /\.go$/,
  // A vendor folder has to match go.mod exactly.
  mixedFiles: [goMod, lineList(/(^|\/)go\.sum$/)].map((kind) => ({
    ...kind,
    when: ({ evidence }) => !evidence.includes(VENDORED),
  })),
  installInputs: /(^|\/)go\.work$/,

  async detect(files, overrides) {
    const top = ["go.mod", "go.work"].find((name) => files.paths.includes(name));
    if (top === undefined) return undefined;
    const folders = files.paths
      .filter((path) => /(^|\/)go\.mod$/.test(path) && !/(^|\/)(testdata|vendor|[_.][^/]*)\//.test(path))
      .map((path) => posix.dirname(path));
    const hasTests = (folder: string): boolean =>
      files.paths.some((path) => path.startsWith(`${folder}/`) && path.endsWith("_test.go"));
    const inModules = (command: string): Step[] =>
      folders
        .filter((folder) => folder === "." || hasTests(folder))
        .map((folder) => ({ words: command.split(" "), ...(folder !== "." && { cwd: folder }) }));
    // Listing the tests' imports fetches what they need and no more.
    const fetch = inModules("go list -modcacherw -deps -test -e ./... >/dev/null").map(stepCommand);
    const vendored = files.paths.includes("vendor/modules.txt");
    const download = vendored ? [] : [...inModules("go mod download -modcacherw").map(stepCommand), ...fetch];
    const install = [...download, ...inModules(BUILD_STANDARD).map(stepCommand)];
    const inputs = {
      "go.mod": (await files.read("go.mod")) ?? "",
      "go.sum": (await files.read("go.sum")) ?? "",
    };
    const standsAlone = !vendored && folders.join() === "." && !/=>\s*\./.test(inputs["go.mod"]);
    return composeStack(files, overrides.test, {
      name: "go",
      evidence: [`go (${top})`, ...(vendored ? [VENDORED] : [])],
      usage: { build: "go build ./...", test: "go test ./..." },
      install,
      shared: standsAlone
        ? {
            inputs,
            install: ["go mod download -modcacherw", { shell: `go build ${MOST_USED} || go build testing` }],
            withRemedies: false,
            rest: install,
          }
        : undefined,
      reinstall: download,
      resolvedFiles: ["go.mod", "go.work"],
      versions: "go version; cc --version",
      build: inModules("go build -buildvcs=false -o /dev/null ./...").map(stepCommand),
      tests: inModules("go test ./...").map((step) => ({ ...step, runner: "go test" })),
      testPaths: ["**/*_test.go"],
    });
  },
};
