import { existsSync } from "node:fs";
import { type Config, loadConfig } from "@patchproof/suite";

/** The file that was named, or else the current folder's, if it has one. */
export async function findConfig(named: string | undefined): Promise<Config | undefined> {
  const file = named ?? ["patchproof.yaml", "patchproof.yml"].find((name) => existsSync(name));
  return file === undefined ? undefined : loadConfig(file);
}
