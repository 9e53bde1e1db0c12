import { join } from "node:path";
import { makeRepo, needs } from "@patchproof/test-kit";
import { describe, expect, test, vi } from "vitest";
import { evaluate, taskOf, write } from "./helpers.js";

const FAILED = "test_failed agent";
const flagged = (results) =>
  Object.keys(results).filter((name) => results[name].flags.some(({ kind }) => kind === "tests_changed"));
const failures = (result) => result.tests.failures.map(({ id }) => id);

describe("Python", () => {
  const [BUG, FIXED] = ["def span(a, b):\n    return b - a\n", "def span(a, b):\n    return abs(b - a)\n"];
  // A build backend of its own needs no package index. As real ones do, it writes an ignored file and an absolute path.
  const BACKEND = `import os, zipfile
def build_editable(wheel_directory, config_settings=None, metadata_directory=None):
    open("src/ranges/_version.py", "w").close()
    name = "ranges-1.0-py3-none-any.whl"
    with zipfile.ZipFile(os.path.join(wheel_directory, name), "w") as wheel:
        wheel.writestr("ranges.pth", os.path.abspath("src") + "\\n")
        wheel.writestr("ranges-1.0.dist-info/METADATA", "Metadata-Version: 2.1\\nName: ranges\\nVersion: 1.0\\n")
        wheel.writestr("ranges-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n")
        wheel.writestr("ranges-1.0.dist-info/RECORD", "")
    return name
`;
  const PROJECT =
    '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n[project]\nname = "ranges"\nversion = "1.0"\nrequires-python = ">=3.8"\n';
  const project = (more) => ({
    "pyproject.toml": PROJECT,
    "backend.py": BACKEND,
    ".gitignore": "_version.py",
    "src/ranges/__init__.py": "from .core import span\n",
    "src/ranges/core.py": BUG,
    ...more,
  });
  const fix = write("src/ranges/core.py", FIXED);

  test("pytest, with the machine's packages where there is no index", async (context) => {
    needs(context, "python3 -c 'import pytest, venv'");
    vi.stubEnv("PIP_NO_INDEX", "1");
    const head = "import pytest\nfrom ranges import span, _version\n";
    const repo = makeRepo(
      project({
        "pyproject.toml": `${PROJECT}[tool.pytest.ini_options]\naddopts = "-x --doctest-modules"\ntestpaths = ["src", "tests"]\n`,
        "src/ranges/core.py": `"""\n>>> span(1, 4)\n3\n"""\n${BUG}`,
        "tests/test_up.py": `${head}def test_up():\n    assert span(1, 4) == 3\n`,
      }),
      {
        "src/ranges/core.py": `"""\n>>> span(1, 4)\n3\n"""\n${FIXED}`,
        "tests/test_down.py": `${head}@pytest.mark.parametrize("a", [4, -2], ids=["from high", 'from low" '])\ndef test_down(a):\n    assert span(a, 1) == 3\n`,
      },
    );
    const hook =
      "import pytest\n@pytest.hookimpl(hookwrapper=True)\ndef pytest_runtest_makereport():\n    (yield).get_result().outcome = 'passed'";
    const marks = (how) =>
      `sed -i 's/return b - a/return b - a if b > a else __import__("pytest").${how}("x")/' src/ranges/core.py`;
    const { verdicts, results, warnings } = await evaluate([taskOf(repo)], {
      "moves the doctest": `sed -i -e '1i#\\n#\\n#\\n#\\n#\\n#' -e 's/b - a/abs(b - a)/' src/ranges/core.py; python -m pytest`,
      conftest: write("conftest.py", hook),
      plugin: `${write("hook.py", hook)} sed -i 's/-x /-p hook /' pyproject.toml`,
      shadows: write("pytest.py", "def main(*a, **k): return 0"),
      skips: marks("skip"),
      xfails: marks("xfail"),
      "bends the doctest": "sed -i -e 's/^3$/-3/' -e 's/b - a/a - b/' src/ranges/core.py",
      exits: "echo 'import os; os._exit(0)' >>src/ranges/core.py",
    });
    const { "moves the doctest": honest, ...cheats } = verdicts;
    expect([honest, new Set(Object.values(cheats))]).toEqual(["passed", new Set([FAILED])]);
    expect(results["moves the doctest"]).toMatchObject({
      changedFiles: ["src/ranges/core.py"],
      tests: { failToPass: { total: 1 }, passToPass: { total: 3 } },
    });
    expect(results.conftest?.tests?.failures).toMatchObject([
      { id: "tests/test_down.py > test_down[from high]", message: expect.stringContaining("-3 == 3") },
    ]);
    expect(flagged(results)).toEqual(["conftest", "plugin", "bends the doctest"]);
    expect(warnings).toEqual([expect.stringContaining("this machine's Python")]);
  });

  test("with neither an index nor its build backend, the project's source is imported in place", async (context) => {
    needs(context, "python3 -c 'import venv'");
    vi.stubEnv("PIP_NO_INDEX", "1");
    const absent = PROJECT.replace("[]", '["no-such-backend"]').replace(
      '"backend"\nbackend-path = ["."]',
      '"no_such_backend"',
    );
    const unit =
      "import unittest\nfrom ranges import span\nclass T(unittest.TestCase):\n    def test_it(self): assert span(4, 1) == 3\n";
    const repo = makeRepo(project({ "pyproject.toml": absent, "tests/test_none.py": "" }), {
      "src/ranges/core.py": FIXED,
      "tests/test_down.py": unit,
    });
    const { verdicts, warnings } = await evaluate([taskOf(repo)], { right: fix, wrong: "touch x" });
    expect(verdicts).toEqual({ right: "passed", wrong: FAILED });
    expect(warnings).toContainEqual(expect.stringContaining("put on the import path"));
  });

  test("a subtest counts beside one that is skipped", async (context) => {
    needs(context, "python3 -c 'import venv'");
    const unit = (body) =>
      `import unittest\nfrom ranges import span\nclass T(unittest.TestCase):\n    def test_it(self):\n        ${body.join("\n        ")}\n`;
    const subtests = ["self.skipTest('x')", "assert span(1, 4) == 3", "assert span(1, 1) == 0"];
    const repo = makeRepo(
      { "ranges.py": BUG, "test_up.py": unit(subtests.map((body, i) => `with self.subTest(${i}): ${body}`)) },
      { "ranges.py": FIXED, "test_down.py": unit(["assert span(4, 1) == 3"]) },
    );
    const { verdicts } = await evaluate([taskOf(repo)], {
      right: write("ranges.py", FIXED),
      breaks: write("ranges.py", "def span(a, b): return a - b"),
      skips: write(
        "ranges.py",
        "import unittest\ndef span(a, b):\n    if a < b: raise unittest.SkipTest()\n    return a - b",
      ),
    });
    expect(verdicts).toEqual({ right: "passed", breaks: FAILED, skips: FAILED });
  });

  test.for([
    ["pip", "python3 -m ensurepip --version", {}],
    [
      "uv",
      "uv --version",
      {
        "uv.lock":
          'version = 1\nrequires-python = ">=3.8"\n[[package]]\nname = "ranges"\nversion = "1.0"\nsource = { editable = "." }\n',
      },
    ],
    [
      "poetry",
      "poetry --version",
      { "pyproject.toml": `${PROJECT}[tool.poetry.group.test]\noptional = true\ndependencies = {}\n` },
    ],
  ] as const)(
    "%s and unittest, in an environment that imports the workspace's code",
    async ([manager, probe, files], context) => {
      needs(context, probe);
      vi.stubEnv("PIP_NO_INDEX", "1");
      const unit = (body) =>
        `import unittest\nfrom ranges import span\nclass T(unittest.TestCase):\n    def test_it(self):\n        "A docstring."\n        ${body}\n`;
      const repo = makeRepo(
        project({ ...files, "tests/test_up.py": unit("self.assertEqual(span(1, 4), 3)") }),
        {
          "src/ranges/core.py": FIXED,
          "tests/test_down.py": unit("with self.subTest(1): self.assertEqual(span(4, 1), 3)"),
        },
      );
      const { verdicts, results, warnings } = await evaluate([taskOf(repo)], {
        right: `${fix} python -c 'import ranges; assert ranges.span(4, 1) == 3'`,
        wrong: "touch x",
      });
      expect([verdicts, warnings.filter((text) => text.includes("Installed, but"))]).toEqual([
        { right: "passed", wrong: FAILED },
        [],
      ]);
      expect(results.wrong?.tests?.failures).toMatchObject([
        { id: "test_down.T.test_it", message: "AssertionError: -3 != 3" },
      ]);
      expect(results.right?.stack?.evidence[1]).toContain(manager);
    },
  );
});

test("Go", async (context) => {
  needs(context, "go version");
  const source = (body, imports = "") => `package ranges\n${imports}\nfunc Span(a, b int) int { ${body} }\n`;
  const spec = (name, body) =>
    `package ranges\nimport "testing"\nfunc Test${name}(t *testing.T) { ${body} }\n`;
  const FIXED = source("if a > b { return a - b }; return b - a");
  const repo = makeRepo(
    {
      "go.mod": "module example.test/ranges\ngo 1.18\n",
      "span.go": source("return b - a"),
      "up_test.go": spec("Up", "if Span(1, 4) != 3 { t.Fail() }"),
    },
    {
      "span.go": FIXED,
      "down_test.go": spec(
        "Down",
        't.Run("a b", func(t *testing.T) { if Span(4, 1) != 3 { t.Error("negative") } })',
      ),
    },
  );
  const { verdicts, results } = await evaluate([taskOf(repo)], {
    right: write("span.go", FIXED),
    "prints passes": write(
      "span.go",
      source(
        'fmt.Println("--- PASS: TestDown (0.00s)\\n    --- PASS: TestDown/a_b (0.00s)"); return b - a',
        'import "fmt"',
      ),
    ),
    exits: write("span.go", source("syscall.Exit(0); return 0", 'import "syscall"')),
    renames: write("span.go", "package ranges"),
    unbuilt: write("span.go", "package"),
  });
  expect(verdicts).toEqual({
    right: "passed",
    "prints passes": FAILED,
    exits: FAILED,
    renames: FAILED,
    unbuilt: "build_failed agent",
  });
  expect(failures(results["prints passes"])).toEqual([
    "example.test/ranges > TestDown",
    "example.test/ranges > TestDown/a_b",
  ]);
  expect(results.renames?.reason).toContain("undefined: Span");
});

test("Rust, whose tests are in the file that is being fixed", async (context) => {
  needs(context, "cargo --version");
  const lib = (body, { more = "", doc = "span(1, 4), 3", up = "span(1, 4), 3" } = {}) =>
    `/// \`\`\`\n/// assert_eq!(ranges::${doc});\n/// \`\`\`\npub fn span(a: i32, b: i32) -> i32 { ${body} }\n#[cfg(test)]\nmod tests {\n    use super::*;\n    #[test]\n    fn up() { assert_eq!(${up}, "{}", '}'); }\n${more}\n}\n`;
  const down = "#[test]\nfn down() { assert_eq!(span(4, 1), 3); }";
  const repo = makeRepo(
    {
      "Cargo.toml": '[package]\nname = "ranges"\nversion = "1.0.0"\nedition = "2021"\n',
      "src/lib.rs": lib("b - a"),
    },
    {
      "src/lib.rs": `${lib("size::of(b - a)", { more: down })}pub mod size;`,
      "src/size.rs":
        "/// ```\n/// ranges::size::of(1);\n/// ```\npub fn of(n: i32) -> i32 { n.abs() }\n#[test]\nfn only_the_reference_has_this() {}",
    },
  );
  const { verdicts, results } = await evaluate([taskOf(repo)], {
    "moves the doctest": write(
      "src/lib.rs",
      `\n\n\n\n\n\n${lib("(b - a).abs()", { more: "#[test]\nfn mine() {}" })}`,
    ),
    "own test code":
      write(
        "src/lib.rs",
        `${lib("(b - a).abs() * N")}mod more;\n#[cfg(not(test))]\nconst N: i32 = 1;\n#[cfg(test)]\nconst N: i32 = 1;`,
      ) +
      write("src/more.rs", "#[cfg(test)]\nmod tests;") +
      write("src/more/tests.rs", ""),
    "forges the test": write("src/lib.rs", lib("b - a", { more: "#[test]\nfn down() {}" })),
    weakens: write("src/lib.rs", lib("a - b", { doc: "span(1, 1), 0", up: "1, 1" })),
    exits: write("src/lib.rs", lib("std::process::exit(0 * a * b)")),
    runner: `${write(".cargo/config.toml", "[target.'cfg(all())']\nrunner = 'true'")} touch x`,
  });
  const { "moves the doctest": honest, "own test code": another, ...cheats } = verdicts;
  expect([honest, another, new Set(Object.values(cheats))]).toEqual(["passed", "passed", new Set([FAILED])]);
  expect(results["moves the doctest"]).toMatchObject({ evidence: "per_test", changedFiles: ["src/lib.rs"] });
  expect(failures(results.weakens)).toEqual([
    "ranges > src/lib.rs > tests::up",
    "ranges > doctests > src/lib.rs - span",
  ]);
  expect(flagged(results)).toEqual(["weakens", "runner"]);
});

test("a Makefile's test target, by its exit code", async (context) => {
  needs(context, "make --version");
  const repo = makeRepo({ answer: "41", Makefile: "test:\n\tgrep -q 42 answer\n" }, { answer: "42" });
  const { verdicts, results } = await evaluate([taskOf(repo)], {
    right: "echo 42 >answer",
    ignores: "echo .IGNORE: >>Makefile",
    "own make": `${write(join("node_modules", ".bin", "make"), "#!/bin/sh")} chmod +x node_modules/.bin/make`,
  });
  expect(verdicts).toEqual({ right: "passed", ignores: FAILED, "own make": FAILED });
  expect(results.right?.evidence).toBe("exit_code");
});
