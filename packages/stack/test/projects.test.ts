import { formatCommand } from "@patchproof/command-runner";
import { expect, test } from "vitest";
import { detectProjects, lockfileCommand, testPathFilter, withoutUnaffected } from "../src/index.js";
import { isInstallInput, mixedFileAt } from "../src/internal.js";

const filesOf = (contents) => ({
  paths: Object.keys(contents),
  read: (path) =>
    Promise.resolve(typeof contents[path] === "object" ? JSON.stringify(contents[path]) : contents[path]),
});
const app = (name, more = {}) => ({
  name,
  scripts: { test: "vitest run", build: "tsc" },
  devDependencies: { vitest: "1" },
  ...more,
});
const detect = (files, { changed, branch, ci, dir, ...overrides } = {}) =>
  detectProjects(filesOf(files), overrides, {
    dir,
    solution: changed && (() => Promise.resolve(changed)),
    branch: branch && (() => Promise.resolve(branch)),
    ci: () => Promise.resolve(ci ?? []),
  });
const tested = ({ tests }) => tests.map(({ runner, cwd = "." }) => `${runner} in ${cwd}`);
const text = (commands) => commands.map(formatCommand).join("\n");

const SERVER = {
  "go.mod": "module x",
  "a_test.go": "",
  "ui/package.json": app("ui"),
  "ui/package-lock.json": "{}",
  "ui/src/a.ts": "",
};
const APPS = {
  "package.json": {},
  "apps/a/package.json": app("a"),
  "apps/a/x.ts": "",
  "apps/b/package.json": app("b"),
  "apps/b/x.ts": "",
  "examples/c/package.json": app("c"),
  "examples/c/x.ts": "",
};
const NESTED = { "package.json": app("top"), "web/package.json": app("web") };
const MONOREPO = {
  "package.json": {
    workspaces: ["packages/*"],
    scripts: { test: "npm test --workspaces", build: "npm run build --workspaces" },
  },
  "packages/core/package.json": app("core"),
  "packages/api/package.json": app("api", { dependencies: { core: "*" } }),
  "packages/cli/package.json": app("cli", { dependencies: { api: "*" } }),
  "packages/other/package.json": app("other", { dependencies: { core: "*" } }),
  "packages/docs/package.json": {
    name: "docs",
    scripts: { build: "astro build" },
    dependencies: { api: "*" },
  },
};

test.each([
  ["the tests of a Go server", SERVER, { changed: ["a.go", "a_test.go"] }, ["go test in ."]],
  ["the tests of its ui", SERVER, { changed: ["a.go", "ui/src/a.test.ts"] }, ["vitest in ui"]],
  ["tests in both", SERVER, { changed: ["a_test.go", "ui/src/a.test.ts"] }, ["go test in .", "vitest in ui"]],
  ["a branch that changes the ui", SERVER, { branch: ["ui/src/a.ts"] }, ["go test in .", "vitest in ui"]],
  ["`dir`", SERVER, { dir: "./ui/", changed: ["a_test.go"] }, ["vitest in ui"]],
  ["a given test command", SERVER, { test: "go test .", changed: ["ui/src/a.test.ts"] }, ["go test in ."]],
  ["one of apps/*", APPS, { changed: ["apps/b/x.test.ts"] }, ["vitest in apps/b"]],
  ["apps/* with no solution", APPS, {}, ["vitest in apps/a", "vitest in apps/b"]],
  ["a package that the top's own runner takes in", NESTED, { changed: ["web/a.test.ts"] }, ["vitest in ."]],
  [
    "one that CI tests by itself",
    NESTED,
    { changed: ["web/a.test.ts"], ci: [{ tested: ["web"], installed: [] }] },
    ["vitest in web"],
  ],
  [
    "a manifest among fixtures",
    { "package.json": app("top"), "test/fixtures/p/package.json": app("p"), "test/fixtures/p/yarn.lock": "" },
    { changed: ["test/fixtures/p/a.test.js"] },
    ["vitest in ."],
  ],
  [
    "a monorepo's package",
    MONOREPO,
    { changed: ["packages/api/a.test.ts", "package-lock.json"] },
    ["core", "api", "cli"].map((name) => `vitest in packages/${name}`),
  ],
  [
    "code outside its packages",
    MONOREPO,
    { changed: ["packages/api/a.test.ts", "shared/a.ts"] },
    ["core", "api", "cli", "other"].map((name) => `vitest in packages/${name}`),
  ],
  ["`dir` in a monorepo", MONOREPO, { dir: "packages/api" }, ["vitest in packages/api"]],
])("%s", async (_, files, where, tests) => {
  expect(tested(await detect(files, where))).toEqual(tests);
});

test("a monorepo installs and builds only what the task bears on, and names the rest", async () => {
  const { install, build, evidence } = await detect(MONOREPO, { changed: ["packages/api/a.test.ts"] });
  const named = (commands) => text(commands).match(/(?<=packages\/)\w+/g);
  expect([named(install), named(build)]).toEqual([
    ["core", "api", "cli"],
    ["core", "api", "cli"],
  ]);
  expect(evidence).toContainEqual(expect.stringMatching(/left out.*packages\/other, packages\/docs/));
});

test("`dir` in a monorepo installs at its top, and builds what the package depends on first", async () => {
  const { install, build } = await detect(MONOREPO, { dir: "packages/api" });
  expect(text(install)).toMatch(/^npm install [^\n]* --workspace=\.\/packages\/api$/);
  expect(text(build)).toBe(
    "npm run build --workspace=./packages/core\ncd ./packages/api || exit\nnpm run build",
  );
});

test("the project above is installed too where CI does so", async () => {
  const stack = await detect(NESTED, {
    changed: ["web/a.test.ts"],
    ci: [{ tested: ["web"], installed: [".", "web"] }],
  });
  expect([stack.install.map((command) => formatCommand(command).split(" --")[0]), text(stack.build)]).toEqual(
    [["npm install", "cd ./web || exit\nnpm install"], "cd ./web || exit\nnpm run build"],
  );
});

test("a project in a folder keeps its rules for manifests, lockfiles and test settings", async () => {
  const stack = await detect(SERVER, { dir: "ui" });
  const paths = ["ui/test.js", "ui/vitest.config.ts", "node_modules/.bin/vitest", "ui/src/a.ts"];
  expect(paths.map(testPathFilter(stack.testPaths))).toEqual([true, true, true, false]);
  expect([
    mixedFileAt(stack, "ui/package.json") !== undefined,
    isInstallInput(stack, "ui/package-lock.json"),
  ]).toEqual([true, true]);
  expect(formatCommand(lockfileCommand(stack, Object.keys(SERVER)))).toMatch(/cd \.\/ui.*npm ci/s);
  expect([stack.usage.test, stack.dependencyFolders, stack.evidence.at(-1)]).toEqual([
    "cd ui && npm test",
    ["ui/node_modules"],
    "not tested, as other projects: go in the top folder",
  ]);
});

test("a `dir` with no project gives none", async () => {
  expect(await detect(SERVER, { dir: "nowhere" })).toBeUndefined();
});

const MAKEFILE = `ENV ?= test
export APP = my app
node_modules: package.json
\tnpm install
check_node: node_modules
\tnode bin/version.js
lint:
\tnpx eslint .
test: lint
\t@$(MAKE) test-unit
test-unit: check_node
\tNODE_ENV=$(ENV) npx mocha \\
\t\t--recursive test/unit
`;

test("a Node project with no test script has the runner of its makefile", async () => {
  const { name, tests, build, usage } = await detect({ "package.json": {}, "a.js": "", Makefile: MAKEFILE });
  expect([name, usage.test, tests]).toMatchObject([
    "node",
    "make test",
    [
      {
        runner: "mocha",
        words: ["mocha", "--recursive", "test/unit"],
        env: expect.arrayContaining(["APP='my app'", "NODE_ENV=test"]),
      },
    ],
  ]);
  expect(text(build)).toContain("node bin/version.js");
});

test.each([
  [
    "a makefile that takes more of make",
    { Makefile: "test:\n\tmocha $(shell find test)" },
    [],
    ["exit-code in ."],
  ],
  ["a makefile with no runner", { Makefile: "test:\n\t./run" }, [], ["exit-code in ."]],
  ["a runner in CI", {}, ["bun test"], ["bun:test in ."]],
  [
    "a runner in CI, beside a client in Go",
    { "client/go.mod": "", "client/a_test.go": "" },
    ["npx jest"],
    ["jest in ."],
  ],
  ["an unknown command in CI", {}, ["./test.sh"], []],
])("with no test script, and %s", async (_, files, commands, tests) => {
  expect(
    tested(
      await detect({ "package.json": {}, ...files }, { ci: [{ tested: ["."], installed: [], commands }] }),
    ),
  ).toEqual(tests);
});

test("releases share an install, and versions of a dependency do not", async () => {
  const inputsAt = async (version, dependency) => {
    const own = { name: "app", version, devDependencies: { vitest: "^4" } };
    const packages = { "": own, "node_modules/vitest": { name: "vitest", version: dependency, dev: true } };
    const lock = JSON.stringify({ name: "app", version, lockfileVersion: 3, packages }, null, 2);
    const { shared } = await detect({ "package.json": JSON.stringify(own), "package-lock.json": lock }, {});
    return JSON.parse(shared.inputs["package-lock.json"]);
  };
  expect(await inputsAt("1.0.0", "4.0.0")).toEqual(await inputsAt("1.0.1", "4.0.0"));
  expect(await inputsAt("1.0.0", "4.0.0")).not.toEqual(await inputsAt("1.0.0", "4.0.1"));
});

test.each([
  ["husky", false],
  ["husky install .config/husky || true", false],
  ["is-ci || husky", false],
  ["simple-git-hooks", false],
  ["npx lefthook install", false],
  ["husky && tsc", true],
  ["node scripts/husky.js", true],
])("whether `%s` gives each commit an install of its own: %s", async (prepare, isRun) => {
  const manifest = { scripts: { prepare }, devDependencies: { vitest: "^4" } };
  const { shared } = await detect({ "package.json": JSON.stringify(manifest) }, {});
  expect(shared.rest).toEqual(isRun ? [["npm", "run", "--ignore-scripts", "prepare"]] : []);
});

test.for([
  ["with tests", { test: "vitest run", build: "tsc" }, ["lib", "user"]],
  ["with only a build", { build: "tsc" }, ["far", "lib", "user"]],
])("quick grading still builds a user of the changed package, %s", async ([, scripts, built]) => {
  const files = {
    "package.json": { workspaces: ["p/*"] },
    "p/far/package.json": app("far"),
    "p/lib/package.json": app("lib"),
    "p/user/package.json": app("user", { dependencies: { lib: "*" }, scripts }),
  };
  const { stack, leftOut } = await withoutUnaffected(await detect(files), filesOf(files), ["p/lib/a.ts"]);
  expect([
    text(stack.build)
      .match(/(?<=p\/)\w+/g)
      .sort(),
    leftOut,
  ]).toEqual([built, ["p/far"]]);
});
