import { causeOf, explainResult, formatCommand, type RunOptions } from "@patchproof/command-runner";
import { PatchproofError } from "@patchproof/errors";
import type { Host } from "./host.js";

const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;
const TIMEOUT_MS = 30 * 60_000;

export interface ToolOptions extends RunOptions {
  /** Exit codes that are answers and not failures. Default: only 0. */
  readonly accept?: readonly number[];
  /** What to call it in an error. */
  readonly label?: string;
}

/** Runs one of the harness's own commands and returns its exact output. Throws when it fails. */
export async function runTool(
  host: Host,
  argv: readonly string[],
  options: ToolOptions = {},
): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  const result = await host.exec(argv, {
    timeoutMs: TIMEOUT_MS,
    ...options,
    onStdout(chunk) {
      bytes += chunk.length;
      if (bytes <= MAX_OUTPUT_BYTES) chunks.push(chunk);
    },
  });
  const name = options.label ?? argv.slice(0, argv[0] === "git" ? 2 : 1).join(" ");
  if (bytes > MAX_OUTPUT_BYTES) {
    throw new PatchproofError("TOO_LARGE", `${name} gave more than ${MAX_OUTPUT_BYTES / 2 ** 20} MiB.`, {
      hint: "Add generated files to the repository's .gitignore.",
    });
  }
  const { outcome } = result;
  if (outcome.kind === "exited" && (options.accept ?? [0]).includes(outcome.exitCode))
    return Buffer.concat(chunks);
  const explanation = explainResult({ ...result, stdout: { ...result.stdout, text: "" } }, 6);
  throw new PatchproofError(
    outcome.kind === "spawn_failed" && outcome.code === "ENOENT" ? "TOOL_MISSING" : "TOOL_FAILED",
    `${name} ${explanation}`,
    {
      hint: "Check that git 2.31 or later is installed and that the temporary folder has free space.",
      cause: causeOf(result),
    },
  );
}

interface GitOptions extends ToolOptions {
  /** Commands to run first, from one shell: starting a process from this one costs more than most git commands do. */
  readonly after?: readonly (readonly string[])[];
}

export type Git = (args: readonly string[], options?: GitOptions) => Promise<Buffer>;

const SETTINGS = Object.entries({
  "core.hooksPath": "/dev/null",
  "core.fsmonitor": "false",
  // These refuse names that are harmless on the systems we run on, such as `git~1` and `a\b`.
  "core.protectNTFS": "false",
  "core.ignoreCase": "false",
  "gc.auto": "0",
  "maintenance.auto": "false",
});

/** Git that reads none of the user's or the system's settings, so that it acts the same everywhere. */
export function isolatedGit(host: Host, cwd: string, env: Record<string, string> = {}): Git {
  const isolation: Record<string, string> = {
    HOME: "/dev/null",
    LC_ALL: "C",
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_ATTR_NOSYSTEM: "1",
    GIT_NO_REPLACE_OBJECTS: "1",
    GIT_CONFIG_COUNT: String(SETTINGS.length),
  };
  SETTINGS.forEach(([key, value], i) => {
    isolation[`GIT_CONFIG_KEY_${i}`] = key;
    isolation[`GIT_CONFIG_VALUE_${i}`] = value;
  });
  return (args, { after = [], ...options } = {}) => {
    const first = after.map((each) => `${formatCommand(["git", ...each])} </dev/null >&2 && `).join("");
    const argv = first ? ["/bin/sh", "-c", `${first}exec git "$@"`, "sh", ...args] : ["git", ...args];
    const label = `git ${args[0] ?? ""}`;
    return runTool(host, argv, { cwd, label, ...options, env: { ...isolation, ...env, ...options.env } });
  };
}

/**
 * File names are bytes, and need not be UTF-8. Between git commands they travel as Latin-1 strings,
 * which keeps every byte; `toText` makes one readable.
 */
export function splitNames(output: Buffer): string[] {
  return output.toString("latin1").split("\0").slice(0, -1);
}

export function joinNames(names: readonly string[]): Buffer {
  return Buffer.from(names.map((name) => `${name}\0`).join(""), "latin1");
}

export function toText(name: string): string {
  return Buffer.from(name, "latin1").toString();
}

export function toLine(output: Buffer): string {
  return output.toString().trim();
}
