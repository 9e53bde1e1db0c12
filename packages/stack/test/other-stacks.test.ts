import { formatCommand } from "@patchproof/command-runner";
import { expect, test } from "vitest";
import { detectStack } from "../src/index.js";
import { mixedFileAt } from "../src/internal.js";

const detect = (files, overrides) =>
  detectStack({ paths: Object.keys(files), read: (path) => Promise.resolve(files[path]) }, overrides);
const rulesFor = async (path, top = path) => mixedFileAt(await detect({ [top]: "" }), path);

test("of several stacks, one that has tests is taken, then the one with most source; a task may choose", async () => {
  const files = {
    "package.json": "{}",
    "go.mod": "",
    "a.go": "",
    "b.go": "",
    "test_a.py": "",
    Makefile: "lint test: x\n",
  };
  const stack = await detect(files);
  expect([stack?.name, stack?.evidence.filter((line) => line.startsWith("also")).length]).toEqual(["go", 2]);
  expect((await detect(files, { stack: "make" }))?.tests).toEqual([
    { runner: "exit-code", words: ["make", "test"] },
  ]);
  expect(await detect({ Makefile: "test := 1\nall:\n" })).toBeUndefined();
});

test.each([
  ["uv run pytest -k x", "pytest"],
  ["cd sub && python3 -W error -m unittest discover", "unittest"],
  ["CGO_ENABLED=0 go test -race ./...", "go test"],
  ["cargo test --all-features", "cargo test"],
  ["./run-tests.sh", "exit-code"],
])("the runner in a given command is found: %s", async (command, runner) => {
  expect((await detect({ "setup.py": "" }, { test: command }))?.tests).toMatchObject([{ runner }]);
});

test("pip installs what the tests need, and leaves development tools where it can", async () => {
  const stack = await detect({
    "pyproject.toml":
      '[project]\noptional-dependencies = { test = [], dev = [] }\n[dependency-groups]\nbase = ["a>1"]\ntests = ["pytest", { include-group = "base" }]',
    "requirements-dev.txt": "",
    "requirements/test.txt": "",
    "requirements-docs.txt": "",
  });
  expect(formatCommand(stack.install[1])).toMatch(
    / -e '\.\[test\]' -r requirements\/test\.txt pytest 'a>1' pytest$/,
  );
});

test.each([
  ["[tool.poetry.group.test]\noptional = true\n[tool.poetry.group.docs]\noptional = true", " --with=test"],
  ["[tool.poetry.group.test.dependencies]\n[tool.poetry.group.dev]\noptional = true", ""],
  ['[tool.poetry.group.ci]\noptional = true\ndependencies = { pytest = "*" }', " --with=ci"],
  ["[dependency-groups]\ntests = []\n[tool.poetry.group.tests]\noptional = true", " --with=tests"],
  ["[tool.poetry.extras]\ntesting = []\ndocs = []", " --extras=testing"],
])("poetry installs the optional groups and extras that the tests need: %j", async (toml, flags) => {
  const { install } = await detect({ "pyproject.toml": toml, "setup.cfg": "test = x" });
  expect(/poetry install --no-interaction(.*)/.exec(install[1].shell)?.[1]).toBe(flags);
});

test("pip, in poetry's place, installs its test group from the index", async () => {
  const { remedies } = await detect({
    "pyproject.toml": '[tool.poetry.group.test.dependencies]\nfaker = "^1"\nown = { path = "own" }',
  });
  expect(formatCommand(remedies[0].install[1])).toMatch(/ -e \. faker$/);
});

test("what `uv run` is told to add is installed", async () => {
  const { install } = await detect(
    {
      "pyproject.toml": "[project.optional-dependencies]\nweb = []\ngui = []\n[dependency-groups]\nci = []",
      "uv.lock": "",
    },
    { test: "uv run --with pytest --extra web --group=ci --with faker pytest --extra gui" },
  );
  expect(install.slice(0, 2).map(({ shell }) => shell)).toEqual([
    "uv sync --extra=web --group=ci",
    expect.stringMatching(/ pytest faker$/),
  ]);
});

test.each([
  {
    path: "pyproject.toml",
    base: '[project]\ndependencies = []\n[dependency-groups]\ntest = ["a"]\n',
    patched:
      '[project]\ndependencies = ["MINE"]\n[project.entry-points.pytest11]\nx = "HOOK"\n[dependency-groups]\ntest = ["a"]\n',
    solution: '[project]\ndependencies = []\n[dependency-groups]\ntest = ["a", "THEIRS"]\n',
  },
  {
    path: "setup.cfg",
    base: "[options]\n",
    patched: "[tool:pytest]\naddopts = -p HOOK\n[options]\nx = MINE\n",
    solution: "[tool:pytest]\nmarkers = THEIRS\n",
  },
  {
    path: "Cargo.toml",
    base: "",
    patched: '[dependencies]\nMINE = "1"\n[lib]\nharness = "HOOK"\n',
    solution: '[dev-dependencies]\nTHEIRS = "1"\n',
  },
  {
    path: "pom.xml",
    base: "<project></project>",
    patched: "<project><build>HOOK</build><dependencies>MINE</dependencies></project>",
    solution:
      "<project><dependencies><dependency><artifactId>THEIRS</artifactId><scope>test</scope></dependency></dependencies></project>",
  },
  {
    path: "pom.xml",
    base: "<project><dependencies/></project>",
    patched:
      '<?xml version="1.0"?><project><!-- </project><build> --><name>MINE&oslash;</name><build >HOOK</build ><dependencies/></project>',
    solution: "<project><properties><v>THEIRS</v></properties></project>",
  },
  {
    path: "build.gradle",
    base: "",
    patched: "test.doLast { HOOK }\ndependencies {\n  implementation 'a:MINE:1'\n}",
    solution: "dependencies { testImplementation 'a:THEIRS:1' }",
  },
  {
    path: "src/lib.rs",
    top: "Cargo.toml",
    base: "#[cfg(test)]\nmod tests { fn a() {} }",
    patched:
      '#[allow(x)] #[cfg(test)]\nmod tests { /* } */ const A: &str = r#""}"#; HOOK }\nfn f<\'a>() { "#[test] fn MINE() {}"; }\n#[test] fn b() { HOOK }',
    solution: "#[cfg(test)]\nmod tests { fn THEIRS() {} }",
  },
])(
  "$path keeps the patch's own changes, loses its hook and gains what the hidden tests need",
  async ({ path, top, ...versions }) => {
    const rules = await rulesFor(path, top);
    expect(
      rules
        .forGrading(versions)
        .match(/MINE|HOOK|THEIRS/g)
        .sort(),
    ).toEqual(["MINE", "THEIRS"]);
    expect([
      rules.changesTests(versions.base, versions.patched),
      rules.changesTests(versions.base, versions.base),
    ]).toEqual([true, false]);
    expect(rules.forGrading({ base: versions.base, patched: versions.base })).toBe(versions.base);
  },
);

test("a list of dependencies gains those that the solution adds, and keeps the patch's versions", async () => {
  const versions = {
    base: "require (\n\ta v1\n)\n",
    patched: "require (\n\ta v2\n)\n",
    solution: "require (\n\ta v3\n\tb v1 // indirect\n)\n",
  };
  expect((await rulesFor("go.mod")).forGrading(versions).match(/\w v\d/g)).toEqual(["a v2", "b v1"]);
  expect(
    (await rulesFor("requirements.txt")).forGrading({ base: "a==1", patched: "a==2", solution: "a==3\nb" }),
  ).toBe("a==2\nb\n");
});

test("a makefile may name other source files, and the solution's own are not asked of a patch", async () => {
  const base = "test: a.c\n\tcc a.c test_a.c\n";
  const rules = mixedFileAt(await detect({ Makefile: base }), "Makefile");
  const solution = base.replace("cc a.c", "cc a.c theirs.c test_b.c");
  expect(rules.forGrading({ base, patched: base, solution })).toBe(base.replace("cc a.c", "cc a.c test_b.c"));
  expect(
    [base.replace("cc a.c", "cc a.c mine.c"), base.replace(" test_a.c", "")].map((patched) =>
      rules.changesTests(base, patched),
    ),
  ).toEqual([false, true]);
});

test.each([
  [{ "test_a.py": "class TestA:\n  def test_a(self): pass" }, "pytest"],
  [{ "tests/unit/test_a.py": "import unittest" }, "pytest"],
  [{ "tests/test_a.py": "import unittest" }, "unittest"],
])("unittest is taken only where it would find the tests: %j", async (files, runner) => {
  expect((await detect(files))?.tests).toMatchObject([{ runner }]);
});

test("a Python project that the machine's own setuptools cannot build is put on the import path", async () => {
  const { remedies } = await detect({ "setup.py": "", "test_a.py": "" });
  const printed = "      error: invalid command 'bdist_wheel'\nerror: metadata-generation-failed";
  expect(remedies.filter(({ symptom }) => new RegExp(symptom).test(printed))).toMatchObject([
    { note: expect.stringContaining("put on the import path") },
  ]);
});
