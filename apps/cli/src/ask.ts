import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { readStored } from "@patchproof/errors/internal";
import { z } from "zod";
import { home } from "./home.js";

const FORMAT = { version: 1, schema: z.object({ executor: z.string().optional() }) };
const HINTS: Record<string, string> = {
  "temp-clone": "clone into a temporary folder, and keep nothing",
  "clone-keep": "clone once, and keep it as a project for next time",
  worktree: "use the checkout in this folder",
  devbox: "work on the machine that your settings name",
};

const preferencesFile = (): string => join(home(), "preferences.json");

export const hasTerminal = (): boolean => process.stdin.isTTY && process.stderr.isTTY;

export async function rememberedExecutor(): Promise<string | undefined> {
  return (await readStored(preferencesFile(), FORMAT))?.executor;
}

export async function askForExecutor(names: readonly string[]): Promise<string | undefined> {
  const { confirm, isCancel, select } = await import("@clack/prompts");
  const output = process.stderr;
  const executor = await select({
    message: "This repository has no clone here. Where should the work happen?",
    options: names.map((value) => ({ value, hint: HINTS[value] })),
    output,
  });
  if (isCancel(executor)) return undefined;
  const remember = await confirm({
    message: `Remember that, in ${preferencesFile()}?`,
    initialValue: false,
    output,
  });
  if (isCancel(remember)) return undefined;
  if (remember) {
    await mkdir(home(), { recursive: true });
    await writeFile(preferencesFile(), `${JSON.stringify({ formatVersion: FORMAT.version, executor })}\n`);
  }
  return executor;
}

export async function confirmed(message: string): Promise<boolean> {
  const { confirm } = await import("@clack/prompts");
  return (await confirm({ message, initialValue: false, output: process.stderr })) === true;
}
