import type { Command } from "commander";
import type { GcFlags } from "../commands/gc.js";
import type { WorkerFlags } from "../commands/worker.js";
import { collect, type Exit, FLAG } from "./flags.js";

export function addMachineCommands(program: Command, exit: Exit): void {
  program.commandsGroup("Operate:");

  program
    .command("worker")
    .description("run attempts from a queue; SIGTERM lets those under way finish")
    .requiredOption("--queue <url>", "redis://HOST:PORT, or rediss:// for TLS")
    .option("--concurrency <n>", "attempts at a time (default: 1)")
    .option(...FLAG.buildConcurrency)
    .option(...FLAG.sandbox)
    .option(...FLAG.executor)
    .option("--name <name>", "how results name this worker (default: its host and process)")
    .option("--lease <time>", "how long it may be silent before its attempts go to others (default: 30s)")
    .option("--config <file>", "defaults for these flags")
    .action(async (options: WorkerFlags) =>
      exit(await (await import("../commands/worker.js")).worker(options)),
    );

  program
    .command("pause")
    .description("turn the kill switch on: running evaluations stop, and none starts")
    .action(async () => (await import("../commands/pause.js")).pause());

  program
    .command("unpause")
    .description("turn the kill switch off")
    .action(async () => (await import("../commands/pause.js")).unpause());

  program
    .command("gc")
    .description("remove what dead processes left, here and on devboxes, and trim the cache")
    .option("--cache-limit <size>", "the most that the cache may hold (default: 20GB)")
    .option("--devbox <host>", "also look on this SSH host; may be repeated", collect)
    .option("--queue <url>", "also clear the keys of killed runs from this Redis")
    .option("--drop-results", "with --queue, also remove the results that --resume could collect")
    .option(...FLAG.json)
    .option("--config <file>", "the settings that name devboxes (default: ./patchproof.yaml)")
    .action(async (options: GcFlags) => exit(await (await import("../commands/gc.js")).gc(options)));

  program.helpCommand("help [command]", "show a command's flags");
}
