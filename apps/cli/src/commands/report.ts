import { writeFile } from "node:fs/promises";
import { describeError, PatchproofError } from "@patchproof/errors";
import { buildReport, formatText, readRun } from "@patchproof/report";
import { toJson, wantsColour } from "../print.js";

export async function report(
  dir: string,
  { format, out }: { format: "text" | "json"; out?: string },
): Promise<void> {
  const built = buildReport(await readRun(dir));
  const text =
    format === "json" ? toJson(built) : formatText(built, { colour: out === undefined && wantsColour() });
  if (out === undefined) return void process.stdout.write(text);
  await writeFile(out, text).catch((cause: unknown) => {
    const hint = "Name a file in a folder that exists.";
    throw new PatchproofError("FILE_UNWRITABLE", `Cannot write the report: ${describeError(cause)}`, {
      hint,
      badInput: true,
      cause,
    });
  });
}
