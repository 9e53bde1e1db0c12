import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { clearInterval, setInterval } from "node:timers";
import { CLI, evaluate, FIX, scratch } from "./helpers.mjs";

/** About 100 KB of transcript that compresses as source code does. */
const TALK = `cat ${CLI.replace("main.js", "chunk-*.js")} | head -c 100000`;

async function start(program, args, readyWhen, options) {
  const child = spawn(program, args, options);
  await new Promise((ready, failed) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (text) => String(text).includes(readyWhen) && ready());
    child.on("error", failed).on("exit", failed);
  });
  return child;
}

async function stop(child) {
  child.kill();
  await once(child, "exit");
}

/** Needs redis-server. */
export async function queue() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const port = String(probe.address().port);
  await once(probe.close(), "close");
  const redis = await start(
    "redis-server",
    ["--bind", "127.0.0.1", "--port", port, "--dir", scratch(), "--appendonly", "yes"],
    "Ready to accept",
  );
  const cli = (...args) => execFileSync("redis-cli", ["-p", port, ...args], { encoding: "utf8" });
  const info = (name) => Number(new RegExp(`^${name}:(.*)`, "m").exec(cli("info"))[1]);
  const flags = ["--queue", `redis://127.0.0.1:${port}`, "--sandbox", "off"];
  const withWorkers = async (count, work) => {
    const env = () => ({ ...process.env, PATCHPROOF_HOME: scratch() });
    const workers = await Promise.all(
      Array.from({ length: count }, () =>
        start(process.execPath, [CLI, "worker", ...flags], "at a time", { env: env() }),
      ),
    );
    return work().finally(() => Promise.all(workers.map(stop)));
  };
  try {
    const waiting = () => evaluate(`sleep 10; ${FIX}`, { trials: 12, flags });
    const [one, four] = [await withWorkers(1, waiting), await withWorkers(4, waiting)];

    const cpu = () => info("used_cpu_sys") + info("used_cpu_user");
    const [cpuBefore, bytesBefore, jobs] = [cpu(), info("total_net_input_bytes"), 200];
    await withWorkers(4, () => evaluate(`${TALK}; ${FIX}`, { trials: jobs, flags }));
    const [cpuMs, bytes] = [(cpu() - cpuBefore) * 1000, info("total_net_input_bytes") - bytesBefore];

    // Apart, since asking takes Redis time too.
    let peak = 0;
    const usage =
      "local n = 0 for _, key in ipairs(redis.call('keys', '*')) do n = n + redis.call('memory', 'usage', key, 'samples', 0) end return n";
    const watch = setInterval(() => (peak = Math.max(peak, Number(cli("eval", usage, "0")))), 20);
    await withWorkers(4, () => evaluate(`${TALK}; ${FIX}`, { trials: jobs, flags })).finally(() =>
      clearInterval(watch),
    );
    return [
      `12 agents that wait 10 s: ${(one.ms / 1000).toFixed(0)} s on one worker, ${(four.ms / 1000).toFixed(0)} s on four, ${(one.ms / four.ms).toFixed(2)}× (goal 3.4×)`,
      `a job with 100 KB of transcript: ${(cpuMs / jobs).toFixed(1)} ms of Redis's processor, ${(bytes / jobs / 1000).toFixed(0)} KB sent to it`,
      `keys during ${jobs} such jobs on four workers: at most ${(peak / 1000).toFixed(0)} KB`,
    ];
  } finally {
    await stop(redis);
  }
}
