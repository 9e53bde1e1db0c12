import { randomBytes } from "node:crypto";
import { lstatSync } from "node:fs";
import { join, resolve } from "node:path";
import envPaths from "env-paths";

export function home(): string {
  const given = process.env.PATCHPROOF_HOME;
  return given ? resolve(given) : envPaths("patchproof", { suffix: "" }).data;
}

/** Not in the current folder, which may be one of the repositories under test. */
export function newRunFolder(): string {
  const time = new Date().toISOString().slice(0, 19).replace(/[T:]/g, "-");
  return join(home(), "runs", `${time}-${randomBytes(2).toString("hex")}`);
}

export function pauseFile(): string {
  return join(home(), "paused");
}

/** The value of the kill switch: on while the pause file exists, and otherwise whatever the environment says. */
export function killSwitch(): string | undefined {
  try {
    return lstatSync(pauseFile(), { throwIfNoEntry: false }) ? "on" : process.env.PATCHPROOF_PAUSED;
  } catch {
    return `unknown, since ${pauseFile()} cannot be read`;
  }
}
