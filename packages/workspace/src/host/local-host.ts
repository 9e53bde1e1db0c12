import { spawnSync } from "node:child_process";
import { constants, existsSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { lstat, mkdir, open, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import { explainResult, runCommand, succeeded } from "@patchproof/command-runner";
import { describeError, PatchproofError } from "@patchproof/errors";
import { ownerMark } from "@patchproof/storage";
import { onExit } from "signal-exit";
import type { Host } from "../types/host.js";
import { MAX_READ_BYTES, tooLargeToRead } from "./shell-files.js";
import { TOOL_TIMEOUT_MS } from "./tool.js";

// The owner's mark goes last, so that `gc` knows a folder whose removal was cut short.
// Tools such as Go leave read-only folders, which `rm` cannot empty.
const REMOVE = `[ ! -L "$1" ] || exec rm -f -- "$1"
rm -rf -- "$1"/[!o]* "$1" 2>/dev/null || { chmod -R u+rwx "$1" 2>/dev/null; rm -rf -- "$1"; }`;

/** This machine. Folders are made in `parent`, by default the system's temporary folder. */
export function localHost(parent: string = tmpdir()): Host {
  const exitHooks = new Map<string, () => void>();
  return {
    isLocal: true,
    env: process.env,
    exec: runCommand,
    exists: (path) => Promise.resolve(existsSync(path)),

    async readFile(path, options) {
      const folder = await realpath(dirname(path)).catch(() => "");
      return options && !(folder + sep).startsWith(options.within + sep) ? undefined : readRegularFile(path);
    },

    async writeFile(path, data, { within, exclusive = false }) {
      let existing = dirname(path);
      while (!existsSync(existing)) existing = dirname(existing);
      if (!`${await realpath(existing)}${sep}`.startsWith(within + sep))
        throw new Error("it leads out of the workspace");
      await mkdir(dirname(path), { recursive: true });
      const present = await lstat(path).catch(() => undefined);
      if (present && !present.isFile() && !exclusive) await rm(path, { recursive: true });
      await writeFile(path, data, { flag: exclusive ? "wx" : "w" });
    },

    async makeTempDir(prefix, folders) {
      try {
        // Synchronous, so that no signal is handled between making the folder and arranging its removal.
        const path = mkdtempSync(join(realpathSync(parent), prefix));
        writeFileSync(join(path, "owner"), ownerMark());
        const removeNow = (): undefined =>
          void spawnSync("/bin/sh", ["-c", REMOVE, "sh", path], {
            stdio: "ignore",
            timeout: TOOL_TIMEOUT_MS,
          });
        // Last, so that the commands that write into it have been killed.
        exitHooks.set(path, onExit(removeNow, { alwaysLast: true }));
        await Promise.all(folders.map((folder) => mkdir(join(path, folder), { recursive: true })));
        return path;
      } catch (cause) {
        throw new PatchproofError(
          "NO_TEMP_FOLDER",
          `Cannot make a temporary folder: ${describeError(cause)}`,
          {
            hint: "Point TMPDIR at a writable folder with free space.",
            cause,
          },
        );
      }
    },

    async remove(path) {
      const absent = await lstat(path).then(
        () => false,
        (error: unknown) => (error as NodeJS.ErrnoException).code === "ENOENT",
      );
      const result = absent
        ? undefined
        : await runCommand(["/bin/sh", "-c", REMOVE, "sh", path], { timeoutMs: TOOL_TIMEOUT_MS });
      exitHooks.get(path)?.();
      exitHooks.delete(path);
      return !result || succeeded(result)
        ? { removed: true }
        : {
            removed: false,
            reason: `Could not remove ${path}: rm ${explainResult(result, 1).replaceAll("\n", ": ")}`,
          };
    },
  };
}

async function readRegularFile(path: string): Promise<Buffer | undefined> {
  // Without O_NONBLOCK, a named pipe left by an agent would block for ever.
  const handle = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK).catch(
    (error: unknown) => {
      if (/^E(NOENT|NOTDIR|LOOP|ACCES|NXIO)$/.test((error as NodeJS.ErrnoException).code ?? ""))
        return undefined;
      throw error;
    },
  );
  try {
    const stats = await handle?.stat();
    if (!stats?.isFile()) return undefined;
    if (stats.size > MAX_READ_BYTES) throw tooLargeToRead();
    return await handle?.readFile();
  } finally {
    await handle?.close();
  }
}
