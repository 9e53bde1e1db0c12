import { PassThrough } from "node:stream";
import { defineDriver, type Driver, type DriverDefinition } from "@patchproof/driver";
import { commandSchema, programDriver, programSettings, withProgramPath } from "@patchproof/driver/kit";
import type { z } from "zod";

const settingsSchema = programSettings.extend({ command: commandSchema });

export type AcpSettings = z.infer<typeof settingsSchema>;

/** Any program that speaks the Agent Client Protocol on stdin and stdout. Whatever it asks leave to do is allowed. */
export function acpDriver(settings: AcpSettings): Driver {
  return programDriver(
    {
      name: "acp",
      installHint: "Check the agent's command, and that its program is installed.",
      reportsWork: true,
      version: "none",
      async run(session) {
        const { converse } = await import("./conversation.js");
        const [input, output] = [new PassThrough(), new PassThrough()];
        const running = session.start([...session.launch.command, ...(settings.args ?? [])], {
          stdin: input,
          // Programs also log to stdout, which is no part of the protocol.
          onLine: (line) => line.startsWith("{") && !output.destroyed && output.write(`${line}\n`),
        });
        const talking = converse(session, input, output).then((ending) => {
          if (ending) session.finish(ending);
          input.end();
        });
        const exit = await running;
        output.end();
        await talking;
        return session.conclude(exit);
      },
    },
    settings,
  );
}

export const acpDefinition: DriverDefinition = defineDriver("acp", settingsSchema, (settings, dirOf) =>
  acpDriver(withProgramPath(settings, dirOf)),
);
