import { PatchproofError } from "@patchproof/errors";
import { approve, listHeld } from "@patchproof/pr-fix";
import { parseFlags } from "@patchproof/suite";
import { plainText } from "@patchproof/text";
import { type Executor, findExecutor } from "@patchproof/workspace";
import { namedConfig } from "../config.js";
import { EXIT, exitCodeOf } from "../exit-codes.js";
import { formatPatch } from "../fix-text.js";
import { heldFolder, killSwitch, newRunFolder } from "../home.js";
import { interruptible } from "../interrupt.js";
import { say, toJson } from "../print.js";
import { executorsFor } from "../wiring.js";

export interface ApproveFlags extends Record<string, unknown> {
  readonly show?: boolean;
  readonly reject?: boolean;
  readonly json?: boolean;
  readonly config?: string;
}

export async function approveHeld(id: string | undefined, options: ApproveFlags): Promise<number> {
  if (id === undefined && options.reject)
    throw new PatchproofError("NOTHING_HELD", "--reject needs the id of a patch.", {
      hint: "`patchproof approve` lists them.",
      badInput: true,
    });
  if (id === undefined || options.show) {
    const all = await listHeld(heldFolder(), id);
    const lines = all.map(({ id: name, subject, action, reason, patch }) => {
      const head = plainText(
        `${name}  ${action}  ${"repo" in subject ? `branch ${subject.branch} of ${subject.repo}` : subject.pullRequest}\n  ${reason}\n`,
      );
      return options.show ? `${head}\n${formatPatch(patch)}` : head;
    });
    const held = all.map(({ patch, ...rest }) => ({
      ...rest,
      patch: options.show ? patch.toString() : undefined,
    }));
    process.stdout.write(
      options.json ? toJson({ held }) : lines.join("") || "No such patch waits for approval.\n",
    );
    return id !== undefined && all.length === 0 ? EXIT.badInput : EXIT.ran;
  }
  const flags = parseFlags(options);
  const config = await namedConfig(options.config);
  const executor = (name: string): Executor =>
    findExecutor(executorsFor(flags, config), flags.executor ?? name);
  const delivery = await interruptible((signal) =>
    approve(id, {
      dir: newRunFolder(),
      heldDir: heldFolder(),
      signal,
      killSwitch,
      config,
      executor,
      reject: options.reject,
    }),
  );
  process.stdout.write(options.json ? toJson({ delivery }) : `${plainText(delivery.reason)}\n`);
  if (delivery.kind === "failed") say(`hint: ${delivery.failure.hint}`);
  return exitCodeOf(delivery);
}
