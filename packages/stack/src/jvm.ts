import type { Command } from "@patchproof/command-runner";
import { blank, endOfDeclaration } from "./braces.js";
import { composeStack } from "./compose.js";
import { tomlManifest } from "./mixed.js";
import { pom } from "./pom.js";
import type { Files, MixedFile, StackModule } from "./types.js";

const SOURCES = /\.(java|kt|scala|groovy)$/;
const TEST_PATHS = [
  "**/src/*Test/**",
  "**/src/testFixtures/**",
  "**/META-INF/services/org.junit.*",
  "**/junit-platform.properties",
];

/** A wrapper pins the tool's version, and downloads it. */
function program({ paths }: Files, wrapper: string, tool: string): string {
  return paths.includes(wrapper) ? `sh ./${wrapper}` : tool;
}

/** A wrapper's version is in the commit, and to ask for it would start a download. */
function versionsOf({ paths }: Files, wrapper: string, tool: string): string {
  const java = '"${JAVA_HOME:+$JAVA_HOME/bin/}java" -version 2>&1';
  return paths.includes(wrapper)
    ? java
    : `${java}; ${tool} --version | grep -oE '(Apache Maven|^Gradle) [0-9.]+'`;
}

// Offline, Maven refuses what came from a mirror that the settings, which only the install sees, no longer name.
const FORGET_MIRRORS = { shell: 'find "$HOME/.m2" -name _remote.repositories -delete 2>/dev/null; true' };

export const mavenStack: StackModule = {
  name: "maven",
  sources: SOURCES,
  mixedFiles: [pom],

  async detect(files, overrides) {
    if (!files.paths.includes("pom.xml")) return undefined;
    const mvn = `${program(files, "mvnw", "mvn")} --batch-mode`;
    const test = "test -Dmaven.test.failure.ignore";
    const targets = files.paths
      .filter((path) => pom.path.test(path))
      .map((path) => path.replace(/pom\.xml$/, "target"));
    return composeStack(files, overrides.test, {
      name: "maven",
      evidence: ["maven (pom.xml)"],
      usage: { build: "mvn compile", test: "mvn test" },
      // Surefire fetches its provider only when it has tests to run. What this compiles must not stand in for a patch.
      install: [{ shell: `${mvn} ${test}` }, ["rm", "-rf", "--", ...targets], FORGET_MIRRORS],
      reinstall: [{ shell: `${mvn} ${test} --fail-never` }, ["rm", "-rf", "--", ...targets], FORGET_MIRRORS],
      dependencyFolders: targets,
      versions: versionsOf(files, "mvnw", "mvn"),
      build: [{ shell: `${mvn} --offline compile` }],
      tests: [
        {
          runner: "report-file",
          words: [`${mvn} --offline ${test}`],
          reports: ["**/surefire-reports/TEST-*.xml"],
        },
      ],
      testPaths: [...TEST_PATHS, "mvnw", ".mvn/**"],
    });
  },
};

const DECLARATION =
  /^[ \t]*(api|implementation|compileOnly|runtimeOnly|test(Implementation|CompileOnly|RuntimeOnly))[ (][\w.:@$'" ,()/-]+$/gm;

/** A build script is a program, so of a patch's only the plain declarations of dependencies are taken. */
const gradleScript: MixedFile = {
  path: /(^|\/)build\.gradle(\.kts)?$/,
  forGrading({ base, patched, solution = base }) {
    if (solution === undefined) return patched;
    const had = new Set(declarations(base));
    const added = declarations(patched).filter((line) => !had.has(line) && !solution.includes(line));
    return added.length === 0 ? solution : `${solution}\ndependencies {\n${added.join("\n")}\n}\n`;
  },
  changesTests: (base, patched) =>
    base !== undefined && withoutDependencies(base) !== withoutDependencies(patched),
  dependencies: (text = "") => text,
};

function declarations(script = ""): string[] {
  return (script.match(DECLARATION) ?? []).map((line) => line.trim());
}

function withoutDependencies(script: string): string {
  const code = blank(script, /\/\/.*|\/\*[^]*?\*\/|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g);
  const at = code.search(/^dependencies\s*\{/m);
  return at < 0
    ? script.trim()
    : script.slice(0, at) + withoutDependencies(script.slice(endOfDeclaration(code, at)));
}

const CATALOG = ["versions", "libraries", "bundles", "plugins"];

export const gradleStack: StackModule = {
  name: "gradle",
  sources: SOURCES,
  mixedFiles: [
    gradleScript,
    tomlManifest(/\.versions\.toml$/, {
      testSettings: [],
      testDependencies: CATALOG,
      installInputs: CATALOG,
    }),
  ],
  installInputs: /gradle\.lockfile$/,

  async detect(files, overrides) {
    const script = files.paths.find((path) => /^(build|settings)\.gradle(\.kts)?$/.test(path));
    if (script === undefined) return undefined;
    const tool = program(files, "gradlew", "gradle");
    const gradle = `${tool} --no-daemon --console=plain --no-build-cache`;
    const outputs = [
      ...new Set([
        "build",
        ".gradle",
        ...files.paths
          .filter((path) => gradleScript.path.test(path))
          .map((path) => path.replace(/[^/]*$/, "build")),
      ]),
    ];
    const untracked = outputs.filter((folder) => !files.paths.some((path) => path.startsWith(`${folder}/`)));
    // The runtime classpath is resolved only when the tests run, and they may fail.
    const fetch = (otherwise: string): Command[] => [
      { shell: `${gradle} --continue test ||\n${otherwise}` },
      ["rm", "-rf", "--", ...untracked],
    ];
    return composeStack(files, overrides.test, {
      name: "gradle",
      evidence: [`gradle (${script})`],
      usage: { build: `${tool.replace("sh ", "")} classes`, test: `${tool.replace("sh ", "")} test` },
      install: fetch(`${gradle} classes`),
      reinstall: fetch("true"),
      dependencyFolders: untracked,
      versions: versionsOf(files, "gradlew", "gradle"),
      build: [{ shell: `${gradle} --offline classes` }],
      tests: [
        {
          runner: "report-file",
          words: [`${gradle} --offline --continue test`],
          reports: ["**/build/test-results/**/TEST-*.xml"],
        },
      ],
      testPaths: [
        ...TEST_PATHS,
        "{gradlew,gradle.properties,settings.gradle,settings.gradle.kts}",
        "gradle/wrapper/**",
        "buildSrc/**",
      ],
    });
  },
};
