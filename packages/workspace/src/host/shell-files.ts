import { causeOf, explainResult, succeeded } from "@patchproof/command-runner";
import type { Host } from "../types/host.js";

export const MAX_READ_BYTES = 256 * 1024 * 1024;
const TIMEOUT_MS = 10 * 60_000;

const WITHIN = 'within() { case "$(cd "$1" 2>/dev/null && pwd -P)/" in "$2"/*) ;; *) return 1 ;; esac; }';

/** `FILE WITHIN`. Exit code 3 means that there is no such file. */
const READ = `${WITHIN}
[ -f "$1" ] && [ ! -h "$1" ] && [ -r "$1" ] && within "\${1%/*}" "$2" || exit 3
exec cat -- "$1"`;

/** `FILE WITHIN [exclusive]`. Exit code 3 means that something is there already. */
const WRITE = `${WITHIN}
folder=\${1%/*}; until [ -e "$folder/" ] || [ -h "$folder" ]; do folder=\${folder%/*}; done
within "$folder" "$2" || { echo "it leads out of the workspace" >&2; exit 1; }
mkdir -p -- "\${1%/*}" || exit
if [ -e "$1" ] || [ -h "$1" ]; then
  [ -z "$3" ] || exit 3
  [ -f "$1" ] && [ ! -h "$1" ] || rm -rf -- "$1"
fi
exec cat >"$1"`;

interface ShellFiles extends Pick<Host, "exists" | "readFile" | "writeFile"> {
  /** A script's output, or undefined for exit code 3. */
  readonly sh: (
    script: string,
    args: readonly string[],
    stdin?: string | Uint8Array,
  ) => Promise<Buffer | undefined>;
}

/** A host's files, where only its commands can reach them. `place` ends the words "a command …" in an error. */
export function filesThroughShell(exec: Host["exec"], place: string): ShellFiles {
  const sh: ShellFiles["sh"] = async (script, args, stdin) => {
    const chunks: Buffer[] = [];
    let bytes = 0;
    const onStdout = (chunk: Buffer): unknown =>
      (bytes += chunk.length) <= MAX_READ_BYTES && chunks.push(chunk);
    const result = await exec(["/bin/sh", "-c", script, "sh", ...args], {
      stdin,
      onStdout,
      timeoutMs: TIMEOUT_MS,
    });
    if (bytes > MAX_READ_BYTES) throw tooLargeToRead();
    if (succeeded(result)) return Buffer.concat(chunks);
    if (result.outcome.kind === "exited" && result.outcome.exitCode === 3) return undefined;
    throw new Error(`a command ${place} ${explainResult(result, 2).replaceAll("\n", ": ")}`, {
      cause: causeOf(result),
    });
  };
  return {
    sh,
    exists: async (path) => (await sh('[ -e "$1" ] || exit 3', [path])) !== undefined,
    readFile: (path, options) => sh(READ, [path, options?.within ?? ""]),
    async writeFile(path, data, { within, exclusive }) {
      if (!(await sh(WRITE, [path, within, exclusive ? "exclusive" : ""], data)))
        throw Object.assign(new Error("it exists"), { code: "EEXIST" });
    },
  };
}

export function tooLargeToRead(): Error {
  return Object.assign(new Error(`it is larger than ${MAX_READ_BYTES / 2 ** 20} MiB`), { code: "EFBIG" });
}
