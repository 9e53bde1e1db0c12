import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { performance } from "node:perf_hooks";

export const CLI = join(import.meta.dirname, "../../apps/cli/dist/main.js");
export const FIX = "echo 42 >answer";

const root = mkdtempSync(join(tmpdir(), "pp-bench-"));
process.once("exit", () => rmSync(root, { recursive: true, force: true }));

export const scratch = () => mkdtempSync(join(root, "x"));

/** `fill` is a script that writes further files for its first commit. */
export function makeRepo(fill = "true") {
  const dir = scratch();
  const commit = "git add -A; git -c gc.auto=0 -c user.name=bench -c user.email=bench@localhost commit -qm x";
  execFileSync(
    "sh",
    [
      "-ec",
      `git init -q; ${fill}; echo node_modules >.gitignore; echo 41 >answer; ${commit}; ${FIX}; ${commit}`,
    ],
    { cwd: dir },
  );
  return dir;
}

export async function time(work) {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Runs the built CLI, and returns its time and its peak memory in MB. */
export async function runCli(args, cwd, env = {}) {
  const onExit =
    'process.on("exit", () => require("fs").writeFileSync("peak", String(process.resourceUsage().maxRSS)));';
  writeFileSync(join(cwd, "peak.cjs"), onExit);
  const options = { cwd, stdio: "ignore", env: { ...process.env, ...env, PATCHPROOF_HOME: cwd } };
  const ms = await time(async () => {
    const [code] = await once(spawn(process.execPath, ["-r", "./peak.cjs", CLI, ...args], options), "exit");
    if (code !== 0) throw new Error(`\`${args.join(" ")}\` exited with ${code}.`);
  });
  return { ms, megabytes: Number(readFileSync(join(cwd, "peak"))) / 1024 };
}

/** One evaluation. Returns what `runCli` does, its folder, and each attempt's time by phase. */
export async function evaluate(script, { commands = {}, flags = [], repo = makeRepo(), env, ...settings }) {
  const cwd = scratch();
  const task = {
    id: "t",
    repo,
    prompt: "p",
    solution: "HEAD",
    commands: { test: "grep -q 42 answer", ...commands },
  };
  writeFileSync(
    join(cwd, "s.json"),
    JSON.stringify({
      tasks: [task],
      agents: { a: { driver: "command", command: ["sh", "-c", script] } },
      ...settings,
    }),
  );
  const measured = await runCli(["eval", "s.json", "--full-execution", "--out", "run", ...flags], cwd, env);
  const records = (path) =>
    readFileSync(join(cwd, "run", path), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  const results = records("run.jsonl").flatMap(({ result }) => result ?? []);
  if (results.length !== (settings.trials ?? 1) || !results.every(({ passed }) => passed))
    throw new Error(`Not every attempt passed: ${JSON.stringify(results.at(-1))}`);
  const attempts = results.map(({ folder, durationMs }) => ({
    total: durationMs,
    ...Object.fromEntries(
      records(`${folder}/log.jsonl`)
        .filter(({ type }) => type === "phase_ended")
        .map((event) => [event.phase, event.durationMs]),
    ),
  }));
  return { ...measured, attempts, cwd };
}
