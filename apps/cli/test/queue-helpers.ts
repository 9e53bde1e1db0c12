import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  makeRepo,
  needs,
  REDIS,
  startCli,
  startRedis,
  tempDir,
  waitFor,
  writeFiles,
} from "@patchproof/test-kit";
import { onTestFinished } from "vitest";

interface Options {
  settings?: object;
  agent?: object;
  task?: object;
  tls?: { cert: string; key: string };
}

/** A Redis, and a suite whose agent notes its process, runs `script`, and does the task. `$S` is a folder to meet in. */
export async function fleet(context, script = "", { settings, agent, task, tls }: Options = {}) {
  needs(context, REDIS);
  const redis = await startRedis(tls);
  const shared = tempDir({ starts: "" });
  const { dir } = makeRepo({ answer: "41" }, { answer: "42" });
  const command = [
    "sh",
    "-c",
    `S=${shared}; echo half >answer; echo $$ >>$S/starts; ${script}\necho 42 >answer`,
  ];
  const cwd = tempDir({
    "s.json": {
      agents: { a: { driver: "command", output: "events", command, ...agent } },
      tasks: [
        {
          id: "t",
          repo: dir,
          prompt: "p",
          solution: "HEAD",
          commands: { test: "grep -q 42 answer" },
          ...task,
        },
      ],
      sandbox: "off",
      ...settings,
    },
  });
  const lines = (file) => readFileSync(file, "utf8").split("\n").filter(Boolean);
  const home = tempDir();
  const start = (args, env) => {
    const started = startCli([...args, "--queue", redis.url], {
      cwd: args[0] === "eval" ? cwd : undefined,
      env,
    });
    onTestFinished(() => void started.child.kill("SIGKILL"));
    return { ...started, says: (text) => waitFor(() => started.output.stderr.includes(text)) };
  };
  const starts = () => lines(join(shared, "starts")).map(Number);
  return {
    redis,
    cwd,
    shared,
    home,
    starts,
    started: (count) => waitFor(() => starts().length >= count),
    release: () => writeFiles(shared, { go: "" }),
    recorded: () => lines(join(cwd, "run/run.jsonl")).flatMap((line) => JSON.parse(line).result ?? []),
    /** But for the mark of a worker's last look for stalled jobs, which expires in seconds. */
    keys: () =>
      redis
        .cli("keys", "*")
        .split("\n")
        .filter((key) => key && !key.endsWith(":stalled-check")),
    worker: async (args = [], env = {}) => {
      const worker = start(["worker", ...args], env);
      await worker.says("at a time");
      return worker;
    },
    gc: async (...args) => (await start(["gc", ...args], {}).result).stdout,
    evaluate: (args = [], env = {}) => {
      const run = start(["eval", "s.json", "--resume", "--out", "run", "--json", ...args], {
        PATCHPROOF_HOME: home,
        ...env,
      });
      return { ...run, report: async () => JSON.parse((await run.result).stdout) };
    },
  };
}

export const HOLD = "until [ -e $S/go ]; do sleep 0.1; done";
