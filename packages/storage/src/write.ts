import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";

/** Nobody ever meets half of the file. One that is there keeps its mode, and a link its target. */
export async function writeWhole(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  // The library would write the text with one call, and not notice that a full disk took only a part of it.
  const options: object = { tmpfileCreated: (draft: string) => writeFile(draft, text) };
  await writeFileAtomic(path, "", options);
}
