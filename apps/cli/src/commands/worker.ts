import { runWorker } from "@patchproof/queue-bullmq";
import { parseFlags } from "@patchproof/suite";
import { findExecutor } from "@patchproof/workspace";
import { namedConfig } from "../config.js";
import { EXIT } from "../exit-codes.js";
import { killSwitch } from "../home.js";
import { interruptible } from "../interrupt.js";
import { say } from "../print.js";
import { executorsFor, wiring } from "../wiring.js";

export interface WorkerFlags extends Record<string, unknown> {
  readonly queue: string;
  readonly name?: string;
  readonly config?: string;
}

export async function worker(options: WorkerFlags): Promise<number> {
  const flags = parseFlags(options);
  const config = await namedConfig(options.config);
  const {
    concurrency,
    buildConcurrency,
    lease,
    sandbox,
    executor: named,
  } = { ...config?.settings, ...flags };
  const executor = findExecutor(executorsFor(flags, config), named);
  const drain = new AbortController();
  const onTerm = (): void => {
    say("Finishing the attempts under way, and taking no more.");
    drain.abort();
  };
  process.on("SIGTERM", onTerm);
  const ending = await interruptible(
    (signal) =>
      runWorker({
        ...wiring,
        queue: options.queue,
        name: options.name,
        concurrency,
        buildConcurrency,
        executor,
        killSwitch,
        signal,
        leaseMs: lease,
        sandboxWhen: sandbox,
        drain: drain.signal,
        log: say,
      }),
    ["SIGINT", "SIGHUP"],
  ).finally(() => process.off("SIGTERM", onTerm));
  if (ending === "paused") say("patchproof is paused on this machine.");
  return ending === "drained" ? EXIT.ran : EXIT[ending];
}
