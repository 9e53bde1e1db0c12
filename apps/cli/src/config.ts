import { existsSync } from "node:fs";
import { type Config, loadConfig } from "@patchproof/suite";

export function configHere(): string | undefined {
  return ["patchproof.yaml", "patchproof.yml"].find((name) => existsSync(name));
}

export async function namedConfig(file: string | undefined): Promise<Config | undefined> {
  return file === undefined ? undefined : loadConfig(file);
}

/** The file that was named, or else the current folder's, if it has one. */
export function findConfig(named: string | undefined): Promise<Config | undefined> {
  return namedConfig(named ?? configHere());
}
