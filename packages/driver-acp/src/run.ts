import { PassThrough } from "node:stream";
import type { DriverResult } from "@patchproof/driver";
import type { Session } from "@patchproof/driver/kit";
import type { Dialect } from "./dialect.js";

/** Starts the program, and takes it through one prompt. */
export async function runOverAcp(session: Session, dialect: Dialect = {}): Promise<DriverResult> {
  const { converse } = await import("./conversation.js");
  const { command, settings } = session.launch;
  const [input, output] = [new PassThrough(), new PassThrough()];
  const running = session.start([...command, ...(dialect.args ?? []), ...(settings.args ?? [])], {
    stdin: input,
    env: dialect.env,
    async onLine(line) {
      if (settings.maxCost !== undefined && line.includes('"sessionUpdate":"tool_call"'))
        await dialect.readRecord?.();
      // Programs also log to stdout, which is no part of the protocol.
      if (line.startsWith("{") && !output.destroyed) output.write(`${line}\n`);
    },
  });
  const talking = converse(session, dialect, input, output).then((ending) => {
    if (ending) session.finish(ending);
    input.end();
  });
  const exit = await running;
  output.end();
  await talking;
  const failure = exit.stdout.bytes > 0 ? await dialect.readRecord?.() : undefined;
  if (failure) session.finish(failure);
  return session.conclude(exit);
}
