import { expect, test } from "vitest";
import { compiledWith, withOnlyTests, withQuickCompile } from "../src/probes/go-package.js";

test("the tests of a probed file's folder are compiled with it", () => {
  const all = ["a/x_test.go", "a/y_test.go", "a/y.go", "a/b/z_test.go", "web/x_test.go"];
  expect(compiledWith(["a/x_test.go", "web/x.test.js"], all)).toEqual(["a/x_test.go", "a/y_test.go"]);
});

test.for([
  ["// TestOther checks.\nfunc TestOther(t *testing.T) {}", "// TestOther checks.\nfunc _(t *testing.T) {}"],
  ["func BenchmarkOther(b *testing.B) {}", "func _(b *testing.B) {}"],
  ["func TestProbed(t *testing.T) {}"],
  ["func TestChild(t *testing.T) {}"],
  ["var sample = `\nfunc TestOther(t *testing.T) {}`"],
  ["var tick = '`'\nfunc TestOther(t *testing.T) {} // `", "var tick = '`'\nfunc _(t *testing.T) {} // `"],
  ["func TestMain(m *testing.M) {}"],
  ["func Tester(t *testing.T, n int) {}"],
])("of %j, only what the probes need is compiled", ([source, left = source]) => {
  const sources = new Map(
    Object.entries({ "a_test.go": source, "b_test.go": 'var flag = "-test.run=TestChild"' }),
  );
  expect(withOnlyTests(["TestProbed"], sources).get("a_test.go")).toBe(left);
});

test.for([
  ["package a", "go test '-gcflags=-l -dwarf=false' -race ./a"],
  ["package a_test", "go test -race ./a"],
  ["package a\nvar n = testing.AllocsPerRun(9, f)", "go test -race ./a"],
])("the probes in %j run with `%s`", ([source, command]) => {
  const steps = [
    { runner: "go test", words: ["go", "test", "-race", "./a"] },
    { runner: "jest", words: ["jest", "a.js"] },
  ];
  expect(withQuickCompile(steps, [source]).map(({ words }) => words.join(" "))).toEqual([
    command,
    "jest a.js",
  ]);
});
