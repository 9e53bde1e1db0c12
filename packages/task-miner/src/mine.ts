import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { PatchproofError } from "@patchproof/errors";
import { tryLock } from "@patchproof/storage";
import { appendTasks } from "@patchproof/suite";
import { plural } from "@patchproof/text";
import { MiningLog } from "./mining-log.js";
import { PromptWriter } from "./prompt-writer.js";
import { mineRepository } from "./repository.js";
import type { Mined, MineRequest, MiningSummary } from "./types.js";

/**
 * Finds commits that change source and tests together, validates each as the grader would, and adds the valid
 * ones to a suite. A commit is tried once, so a task that the user has edited or removed stays so.
 */
export async function mine(request: MineRequest): Promise<Mined> {
  const out = resolve(request.out);
  const logDir = `${out.replace(/\.(ya?ml|json)$/, "")}.mining`;
  // A file that cannot be added to is found out before the work, and not after it.
  await appendTasks(out, []);
  // It is often inside the repository. Only when it is new, so that the user may choose to commit it.
  if ((await mkdir(logDir, { recursive: true })) !== undefined)
    await writeFile(join(logDir, ".gitignore"), "*\n");
  const unlock = await tryLock(join(logDir, "lock"));
  if (!unlock)
    throw new PatchproofError("SUITE_IN_USE", `Another process is mining into ${request.out}.`, {
      hint: "Wait for it, or name another --out.",
      badInput: true,
    });
  try {
    const miningLog = await new MiningLog(logDir).load();
    const [summaries, warnings] = [[] as MiningSummary[], new Set<string>()];
    const writer = request.promptsBy && new PromptWriter(request.promptsBy, request);
    const earlier = miningLog.tasks.filter(({ promptBy }) => promptBy === undefined).length;
    if (writer && earlier > 0)
      warnings.add(
        `The prompts of ${plural(earlier, "task")} that the suite had already are not written again. Mine into another --out for that.`,
      );
    for (const repo of request.repos) {
      if (request.signal?.aborted) break;
      summaries.push(
        await mineRepository(repo, {
          request: { ...request, out },
          miningLog,
          logDir,
          writer,
          warn: (text) => warnings.add(`${repo.name}: ${text}`),
        }),
      );
    }
    // No repository could be opened, and the suite is still to be written again from the log.
    if (!existsSync(out)) await appendTasks(out, miningLog.tasks);
    if (writer?.unpriced)
      warnings.add(
        `The cost limit could not count ${plural(writer.unpriced, "start")} of ${writer.agent.name}, which reported no cost. Give it \`prices\`.`,
      );
    return { funnels: summaries, logDir, warnings: [...warnings], ...(writer && { cost: writer.spent }) };
  } finally {
    await unlock();
  }
}
