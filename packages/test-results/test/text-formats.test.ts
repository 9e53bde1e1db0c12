import { spawnSync } from "node:child_process";
import { needs, tempDir } from "@patchproof/test-kit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCargoOutput } from "../src/formats/cargo.js";
import { parseGoEvents } from "../src/formats/go.js";

const statuses = (run) => Object.fromEntries((run?.tests ?? []).map(({ id, status }) => [id, status]));

/** However the real output is cut, no test passes that did not, and none at all until its target has ended. */
function holdsWhenCut(parse, text, end) {
  const whole = statuses(parse(text));
  fc.assert(
    fc.property(fc.nat(text.length), (cut) => {
      for (const [id, status] of Object.entries(statuses(parse(text.slice(0, cut)))))
        if (status === "passed") expect([whole[id], cut > end]).toEqual(["passed", true]);
    }),
    { seed: 4, numRuns: 500 },
  );
}

test("go test", (context) => {
  needs(context, "go version");
  const cwd = tempDir({
    "go.mod": "module m\ngo 1.18\n",
    "a_test.go": `package m\nimport "testing"\nfunc TestA(t *testing.T) { t.Run("x", func(*testing.T) {}); t.Run("x", func(t *testing.T) { t.Skip() }) }
      func TestB(t *testing.T) { panic("boom") }\nfunc TestC(t *testing.T) {}`,
  });
  const text = spawnSync("go", ["test", "-json", "-count=1"], { cwd, encoding: "utf8" }).stdout;
  expect(statuses(parseGoEvents(text))).toEqual({
    "m > TestA": "passed",
    "m > TestA/x": "passed",
    "m > TestA/x#01": "skipped",
    "m > TestB": "failed",
  });
  holdsWhenCut(parseGoEvents, text, text.lastIndexOf('"Action":"fail"'));
});

test("cargo test", (context) => {
  needs(context, "cargo --version");
  const cwd = tempDir({
    "Cargo.toml": '[package]\nname = "m"\nversion = "1.0.0"\nedition = "2021"\n',
    "src/lib.rs": `#[test] fn a() { std::process::Command::new("echo").arg("noise").status().unwrap(); }
      #[test] fn b() { println!("test c ... ok\\ntest forged ... ok"); panic!(); }
      #[test] #[ignore = "slow"] fn c() {} #[test] #[should_panic] fn d() { panic!(); }`,
  });
  for (const threads of [1, 4]) {
    const text = spawnSync("sh", ["-c", `cargo test --lib --color=never -- --test-threads=${threads} 2>&1`], {
      cwd,
      encoding: "utf8",
    }).stdout;
    expect(Object.values(statuses(parseCargoOutput(text)))).toEqual([
      "passed",
      "failed",
      "skipped",
      "passed",
    ]);
    holdsWhenCut(parseCargoOutput, text, text.lastIndexOf("test result"));
  }
});

test("cargo test, when another test's output comes between a name and its result", () => {
  const text = `     Running unittests src/lib.rs (target/debug/deps/m-0123456789abcdef)\n\nrunning 2 tests
test c ... noise\nignored, slow\ntest a ... ok\n\ntest result: ok. 1 passed; 0 failed; 1 ignored; 0 measured\n`;
  expect(Object.values(statuses(parseCargoOutput(text)))).toEqual(["passed", "skipped"]);
});
