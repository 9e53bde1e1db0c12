import { createHash } from "node:crypto";
import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** Paths and their contents. An object is written as JSON, and null removes the file. */
export type FileMap = Readonly<Record<string, string | Uint8Array | object | null>>;

/** A folder that is removed when the test ends. */
export function tempDir(files: FileMap = {}): string {
  const dir = mkdtempSync(join(realpathSync(tmpdir()), "pp-test-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  writeFiles(dir, files);
  return dir;
}

export function writeFiles(dir: string, files: FileMap): void {
  for (const [name, content] of Object.entries(files)) {
    const path = join(dir, name);
    if (content === null) {
      rmSync(path, { recursive: true });
      continue;
    }
    mkdirSync(dirname(path), { recursive: true });
    const data =
      typeof content === "string" || content instanceof Uint8Array
        ? content
        : `${JSON.stringify(content, null, 2)}\n`;
    writeFileSync(path, data, { mode: typeof data === "string" && data.startsWith("#!") ? 0o755 : 0o644 });
  }
}

/** Each file's kind and content. `strict` also takes in folders, `.git`, timestamps and link counts. */
export function fingerprint(dir: string, strict = false): Record<string, string> {
  const prints: Record<string, string> = {};
  const walk = (folder: Buffer): void => {
    for (const name of readdirSync(folder, { encoding: "buffer" })) {
      if (!strict && name.toString() === ".git") continue;
      const path = Buffer.concat([folder, Buffer.from("/"), name]);
      const stats = lstatSync(path);
      if (stats.isDirectory()) walk(path);
      if (stats.isDirectory() && !strict) continue;
      const content = stats.isFile()
        ? readFileSync(path)
        : stats.isSymbolicLink()
          ? readlinkSync(path, "buffer")
          : "";
      const kind = stats.isFile() ? (stats.mode & 0o100 ? "executable" : "file") : "other";
      const times = strict ? ` ${stats.mtimeMs} ${stats.ctimeMs} ${stats.nlink}` : "";
      prints[path.toString("latin1", Buffer.byteLength(dir) + 1)] =
        `${kind} ${createHash("sha1").update(content).digest("hex")}${times}`;
    }
  };
  walk(Buffer.from(dir));
  return prints;
}
