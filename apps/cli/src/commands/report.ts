import { writeFile } from "node:fs/promises";
import { describeError, PatchproofError } from "@patchproof/errors";
import { buildReport, formatText, readRun, withoutFlagged } from "@patchproof/report";
import { toJson, wantsColour } from "../print.js";

export async function report(
  dir: string,
  { format, out, skipFlagged }: { format: "text" | "json"; out?: string; skipFlagged?: boolean },
): Promise<void> {
  const run = await readRun(dir);
  const built = buildReport(skipFlagged ? withoutFlagged(run) : run);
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
