import { LANGUAGES } from "./languages/index.js";
import type { RecorderPlace } from "./languages/types.js";
import type { Copy, ProbePlan } from "./plan/types.js";
import { type Edit, render } from "./syntax/edits.js";
import { withTree } from "./syntax/parse.js";

export interface WriteOptions extends RecorderPlace {
  /** The keys of the probes to write. Default: all. */
  readonly only?: readonly string[];
}

/** The text of a test file with its probes. A test that no longer reads as it did when they were planned gets none. */
export async function writeProbes(
  plan: ProbePlan,
  path: string,
  source: string,
  { channel, confined, only }: WriteOptions,
): Promise<string> {
  const controls = plan.twins.filter(({ key }) => only?.includes(key)).map(({ control }) => control?.key);
  const isWanted = (copy: Copy | undefined): copy is Copy =>
    copy !== undefined && (!only || only.includes(copy.key) || controls.includes(copy.key));
  const tests = plan.tests.filter(({ file }) => file === path);
  const written = await withTree(path, source, (root, language, text) => {
    const edits = tests.flatMap(({ original, occurrence, copies, standIn, separator }): Edit[] => {
      const before = text.split(original).slice(0, -1);
      if (before.length <= occurrence) return [];
      const startIndex = before.slice(0, occurrence + 1).join(original).length;
      const texts = [
        ...copies.filter(isWanted).map((copy) => copy.text),
        isWanted(standIn) ? standIn.text : original,
      ];
      // Without semicolons, a copy that begins with a bracket would continue the statement before it.
      const lead = separator.startsWith(";") ? ";" : "";
      return [{ startIndex, endIndex: startIndex + original.length, text: lead + texts.join(separator) }];
    });
    const recorder = LANGUAGES[language].recorder(root, tests[0]?.recorder ?? "", { channel, confined });
    return edits.length > 0
      ? render(text, { startIndex: 0, endIndex: text.length }, [...recorder, ...edits])
      : source;
  });
  return written ?? source;
}
