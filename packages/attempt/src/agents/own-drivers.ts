import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { Driver, DriverDefinition } from "@patchproof/driver";
import { describeError, PatchproofError, type Position } from "@patchproof/errors";
import { fingerprintOf } from "@patchproof/storage";
import type { Config } from "@patchproof/suite";
import { definitionsIn, placePath } from "@patchproof/suite/internal";
import { z } from "zod";

const HINT =
  "Its default export is a driver, `{ name, run }`, or a function from the agent's settings to one.";
const callable = z.custom<(settings: unknown) => unknown>((value) => typeof value === "function");
const driverShape = z.object({ name: z.string(), run: callable });

/** A driver from a file. Its `name` is that file's path. */
export interface OwnDriver extends DriverDefinition {
  /** Stands for the file's text. */
  readonly version: string;
}

/** The file that an agent's `driver` names, if it names one. */
export function moduleOf(driver: string, baseDir: string): string | undefined {
  return /^(\.{1,2}|~)?\/|\.[cm]?js$/.test(driver) ? placePath(driver, baseDir) : undefined;
}

/** Imports the modules that these files' agents name as their driver. Add them to the other `drivers`. */
export async function loadOwnDrivers(files: readonly (Config | undefined)[]): Promise<DriverDefinition[]> {
  const loaded = new Map<string, DriverDefinition>();
  for (const { basis, baseDir, position } of files.flatMap((file) => (file ? definitionsIn(file) : []))) {
    const path = "driver" in basis ? moduleOf(basis.driver, baseDir) : undefined;
    if (path !== undefined && !loaded.has(path)) loaded.set(path, await loadDriver(path, position));
  }
  return [...loaded.values()];
}

export async function loadDriver(path: string, position?: Position): Promise<OwnDriver> {
  try {
    const version = fingerprintOf(await readFile(path, "utf8"));
    // A worker lives through edits of the file.
    const { default: given } = (await import(`${pathToFileURL(path).href}?${version}`)) as {
      default?: unknown;
    };
    const create = callable.safeParse(given).data;
    if (!create && !driverShape.safeParse(given).success) throw new Error("it exports no driver");
    const settings = create ? z.looseObject({}) : z.strictObject({});
    const schema = settings.transform((value, context) => {
      try {
        const made = create ? create(value) : given;
        if (driverShape.safeParse(made).success) return made as Driver;
        context.addIssue(`gets no driver from ${path}\n${HINT}`);
      } catch (error) {
        context.addIssue(`is refused by its driver: ${describeError(error)}`);
      }
      return z.NEVER;
    });
    return { name: path, version, schema: () => schema };
  } catch (cause) {
    const message = `Cannot load the driver ${path}: ${describeError(cause)}`;
    throw new PatchproofError("DRIVER_UNUSABLE", message, { hint: HINT, position, badInput: true, cause });
  }
}
