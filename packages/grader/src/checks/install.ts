import { reinstall } from "@patchproof/environment";
import type { Check } from "./types.js";

/** The dependencies that the patch declares can be installed. */
export const installCheck: Check = {
  name: "install",
  atBaseline: true,
  async run({ workspace, task, needsInstall, options }) {
    const problem = needsInstall ? await reinstall(workspace, task, options) : undefined;
    if (!problem) return { status: "passed" };
    return {
      status: "failed",
      category: "install_failed",
      headline: "Its dependencies do not install",
      problem: problem.summary,
    };
  },
};
