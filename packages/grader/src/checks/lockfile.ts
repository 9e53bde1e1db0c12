import { verifyLockfile } from "@patchproof/environment";
import type { Check } from "./types.js";

/** A patch that is to be delivered keeps the lockfile current. Our install would mend that unseen, and CI's would not. */
export const lockfileCheck: Check = {
  name: "lockfile",
  async run({ workspace, task, needsInstall, options }) {
    const problem =
      task.forDelivery && needsInstall ? await verifyLockfile(workspace, task, options) : undefined;
    if (!problem) return { status: "passed" };

    const unpatched = await task.gradingTemplate.createWorkspace();
    if (await verifyLockfile(unpatched, task, options).finally(() => unpatched.dispose())) {
      const detail = "changes dependencies, and the lockfile's check fails even without the patch";
      return { status: "doubted", flag: { kind: "lockfile_unchecked", detail } };
    }
    return {
      status: "failed",
      category: "install_failed",
      headline:
        "Its dependencies do not install from the lockfile, which has to be updated with the manifest",
      problem: problem.summary,
    };
  },
};
