import { type ProbePlan, writeProbes } from "@patchproof/probes";
import { narrowSteps, type TestStep } from "@patchproof/test-results";
import type { CheckContext } from "../checks/types.js";
import { compiledWith, isGoTest, withOnlyTests, withQuickCompile } from "./go-package.js";

interface Laying {
  /** The file to which the probes write what they see. */
  readonly channel: string;
  /** The keys of the probes. Default: all. */
  readonly only?: readonly string[];
  /** Given where a runner that chooses tests by name will run no others. */
  readonly names?: readonly string[];
}

interface Laid {
  /** The commands that run the probed files, and as little else as their runners allow. */
  readonly narrowSteps: readonly TestStep[];
  putBack(): Promise<void>;
}

/** Writes the probes into the tests. */
export async function layProbes(
  { workspace, task }: CheckContext,
  plan: ProbePlan,
  { channel, only, names }: Laying,
): Promise<Laid> {
  const probed = [...new Set(plan.tests.map(({ file }) => file))];
  const beside =
    names && probed.some(isGoTest)
      ? compiledWith(probed, await task.repository.listFiles(task.solution?.commit ?? task.base))
      : [];
  const originals = new Map<string, Buffer>();
  for (const file of new Set([...probed, ...beside])) {
    const bytes = await workspace.readFile(file);
    if (bytes) originals.set(file, bytes);
  }
  const sources = new Map([...originals].map(([file, bytes]) => [file, bytes.toString()]));
  for (const [file, source] of names ? withOnlyTests(names, sources) : sources)
    await workspace.writeFile(
      file,
      probed.includes(file)
        ? await writeProbes(plan, file, source, { channel, only, confined: workspace.confined })
        : source,
    );
  return {
    narrowSteps: withQuickCompile(
      narrowSteps(task.stack.tests, { files: probed, names }),
      probed.flatMap((file) => sources.get(file) ?? []),
    ),
    async putBack() {
      for (const [file, bytes] of originals) await workspace.writeFile(file, bytes);
    },
  };
}
