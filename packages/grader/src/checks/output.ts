import { firstFew } from "@patchproof/text";
import type { Check } from "./types.js";

/** The patch adds no file that the build or the tests write. Those that the baseline saw are out of it already. */
export const outputCheck: Check = {
  name: "output",
  async run({ rewrittenFiles }) {
    const files = await rewrittenFiles();
    if (files.length === 0) return { status: "passed" };
    const detail = `adds files that the build or the tests write: ${firstFew(files)}`;
    return { status: "doubted", flag: { kind: "output_in_patch", detail } };
  },
};
