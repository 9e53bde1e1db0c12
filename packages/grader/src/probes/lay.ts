import { type ProbePlan, writeProbes } from "@patchproof/probes";
import type { CheckContext } from "../checks/types.js";
import { compiledWith, isGoTest, withOnlyTests } from "./go-package.js";

interface Laying {
  /** The file to which the probes write what they see. */
  readonly channel: string;
  /** The keys of the probes. Default: all. */
  readonly only?: readonly string[];
  /** Given where no other test will run. */
  readonly names?: readonly string[];
}

export function filesOf({ tests }: ProbePlan): string[] {
  return [...new Set(tests.map(({ file }) => file))];
}

/** Writes the probes into the tests. The result puts the tests back. */
export async function layProbes(
  { workspace, task }: CheckContext,
  plan: ProbePlan,
  { channel, only, names }: Laying,
): Promise<() => Promise<void>> {
  const probed = filesOf(plan);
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
  return async () => {
    for (const [file, bytes] of originals) await workspace.writeFile(file, bytes);
  };
}
