import { runCommands } from "@patchproof/environment";
import type { Check } from "./types.js";

/** The patch builds, with the base's commands. */
export const buildCheck: Check = {
  name: "build",
  atBaseline: true,
  async run({ workspace, task, options }) {
    const problem = await runCommands(workspace, "build", task.stack.build, options, {
      network: task.network,
    });
    if (!problem) return { status: "passed" };
    return {
      status: "failed",
      category: "build_failed",
      headline: "The patch does not build",
      problem: problem.summary,
    };
  },
};
