import { causeOf, explainResult, type RunOptions } from "@patchproof/command-runner";
import { PatchproofError } from "@patchproof/errors";
import type { Host } from "../types/host.js";

const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;
/** No command of our own may hang a run. */
export const TOOL_TIMEOUT_MS = 30 * 60_000;

const LACKS_OBJECT =
  /unable to read (sha1 file|[\da-f]{40})|possible repository corruption|missing (blob|tree)/;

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
    timeoutMs: TOOL_TIMEOUT_MS,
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
      hint: LACKS_OBJECT.test(result.stderr.text)
        ? "The repository lacks a file of its history. `git fsck` in it names what is missing, and a new clone should have that."
        : "Check that git 2.31 or later is installed and that the temporary folder has free space.",
      cause: causeOf(result),
    },
  );
}
