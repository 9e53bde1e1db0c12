import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type * as Sdk from "@anthropic-ai/claude-agent-sdk";

export const SDK = "@anthropic-ai/claude-agent-sdk";

/** Looks in the user's project first, since a CLI that is installed globally has no peers. */
export function findSdk(projectDir: string): string | undefined {
  for (const from of [join(resolve(projectDir), "package.json"), import.meta.url]) {
    try {
      return createRequire(from).resolve(SDK);
    } catch {
      // Not there; try the next place.
    }
  }
  return undefined;
}

export async function loadSdk(path: string): Promise<typeof Sdk> {
  return (await import(pathToFileURL(path).href)) as typeof Sdk;
}
