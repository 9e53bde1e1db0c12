import { planEvaluation } from "@patchproof/evaluation";
import { loadSuite, parseFlags } from "@patchproof/suite";
import { localHost } from "@patchproof/workspace/kit";
import { writeDemo } from "../demo/write.js";
import { killSwitch } from "../home.js";
import { interruptible } from "../interrupt.js";
import { say } from "../print.js";
import { executorsFor, wiring } from "../wiring.js";
import { carryOut, type EvalOptions } from "./eval.js";

export async function demo(options: EvalOptions): Promise<number> {
  const flags = parseFlags(options);
  say(
    "Five scripted agents each try two small repositories. No model is involved; everything else is real.\n",
  );
  const host = localHost();
  return interruptible(async (signal) => {
    const dir = await host.makeTempDir("patchproof-demo-", []);
    try {
      const suite = await loadSuite(await writeDemo(dir));
      const plan = planEvaluation({
        suite,
        flags,
        fullExecution: true,
        killSwitch: killSwitch(),
        ...wiring,
        executors: executorsFor(),
        // Its repositories are new every time.
        cacheDir: undefined,
      });
      return await carryOut(plan, options, signal);
    } finally {
      await host.remove(dir);
    }
  });
}
