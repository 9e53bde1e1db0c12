import { PassThrough } from "node:stream";
import { explainResult } from "@patchproof/command-runner";
import type { Host } from "../types/host.js";

/** A command that keeps something in being until its input ends, as it does when we die. */
export interface Held {
  /** What it printed to say that it is ready. */
  readonly lines: readonly string[];
  readonly hasEnded: () => boolean;
  readonly release: () => Promise<void>;
}

/** Resolves once the command has printed this many lines, or else with how it ended. */
export async function hold(
  host: Pick<Host, "exec">,
  argv: readonly string[],
  lineCount: number,
): Promise<Held | { readonly problem: string }> {
  const stdin = new PassThrough();
  let printed = "";
  let onReady: (lines: string[]) => void;
  const ready = new Promise<string[]>((resolve) => (onReady = resolve));
  let hasEnded = false;
  const ended = host
    .exec(argv, {
      cwd: "/",
      stdin,
      onStdout(chunk) {
        const lines = (printed += chunk.toString()).split("\n");
        if (lines.length > lineCount) onReady(lines.slice(0, lineCount));
      },
    })
    .finally(() => (hasEnded = true));
  const first = await Promise.race([ready, ended]);
  if (!Array.isArray(first)) return { problem: explainResult(first, 2) };
  return {
    lines: first,
    hasEnded: () => hasEnded,
    async release() {
      stdin.end();
      await ended;
    },
  };
}
