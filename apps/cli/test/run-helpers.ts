import { readFileSync } from "node:fs";
import { join } from "node:path";
import { makeRepo, tempDir, writeFiles } from "@patchproof/test-kit";

export const RESUME = ["eval", "s.json", "--resume", "--out", "run", "--json", "--sandbox", "off"];

/** Tasks whose test is one `grep`, and an agent that notes each of its starts. */
export function setUp(script = "", { settings = {}, agent = {}, check = "" } = {}) {
  const { dir } = makeRepo({ answer: "41" }, { answer: "42" });
  const cwd = tempDir({ starts: "" });
  const suite = (second) => ({
    agents: {
      a: {
        driver: "command",
        output: "events",
        command: ["sh", "-c", `head -1 >>${cwd}/starts; ${script}\necho 42 >answer`],
        ...agent,
      },
    },
    tasks: ["first", second].map((prompt, i) => ({
      id: `t${i}`,
      repo: dir,
      prompt,
      solution: "HEAD",
      commands: { test: `${check.replaceAll("CWD", cwd)} grep -q 42 answer` },
    })),
    ...settings,
  });
  writeFiles(cwd, { "s.json": suite("second") });
  const lines = (path) => readFileSync(join(cwd, path), "utf8").split("\n").filter(Boolean);
  return { cwd, suite, lines, options: { cwd, env: { TMPDIR: tempDir(), PATCHPROOF_HOME: tempDir() } } };
}
