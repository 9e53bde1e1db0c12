import type { IssueReader } from "@patchproof/forge";
import type { SolutionChecker } from "@patchproof/grader";
import { isSourceFile } from "@patchproof/stack";
import { patchesOf, review } from "./fairness.js";
import type { Entry } from "./mining-log.js";
import { promptFor } from "./prompt.js";
import type { PromptWriter } from "./prompt-writer.js";
import type { Found } from "./scan.js";
import { tagsFor } from "./tags.js";
import { isThin } from "./thin.js";
import type { Turns } from "./turns.js";
import type { MineRequest } from "./types.js";
import { validate } from "./validate.js";

interface Context {
  readonly request: MineRequest;
  readonly checker: SolutionChecker;
  readonly turns: Turns;
  readonly read: IssueReader | undefined;
  readonly writer: PromptWriter | undefined;
  readonly logDir: string;
  readonly warn: (text: string) => void;
}

/** A task, or why there is none. A word says why the candidate is left for a later run. */
export async function tryCandidate(
  identity: { id: string; repo: string },
  { candidate, messages }: Found,
  { request, checker, turns, read, writer, logDir, warn }: Context,
): Promise<Pick<Entry, "rejection" | "task"> | "thin" | "stopped"> {
  const isCommit = async (word: string): Promise<boolean> =>
    (await candidate.repository.resolve(word)) !== undefined;
  const findPrompt = (): Promise<string> => promptFor(messages, { read, isCommit });
  // Hosts limit how much they are asked, so that waits for a valid task where it can.
  const early = request.skipThin && !writer ? await findPrompt() : undefined;
  if (early !== undefined && isThin(early, patchesOf(candidate))) return "thin";

  const validation = await validate(identity.id, candidate, { request, checker, turns, logDir });
  if (validation.kind === "rejected") return { rejection: validation.rejection };
  const { failToPass, manySetAside, repository } = validation;
  if (validation.withOtherLockfile)
    warn(
      "Some tasks were tried with the lockfile of another commit that declares the same dependencies. An evaluation installs each task's own.",
    );
  const original = early ?? (await findPrompt());
  if (writer) request.onActivity?.(`${identity.id}: writing its prompt`);
  const written = await writer
    ?.write(original, { ...candidate, repository }, logDir)
    .catch((error: unknown) => {
      if (!request.signal?.aborted) throw error;
      return { kind: "stopped" } as const;
    });
  if (written?.kind === "stopped") return "stopped";
  if (written?.kind === "unusable") warn(`${identity.id} keeps its own prompt. ${written.reason}`);

  const isWritten = written?.kind === "written";
  const { prompt, flags } = await review(
    isWritten ? written.prompt : original,
    candidate,
    failToPass.length === 0,
    isWritten,
  );
  const doubts = [
    ...flags,
    ...(written?.kind === "unfair" ? [`tests_internals: ${written.reason}`] : []),
    ...(manySetAside === undefined ? [] : [`many_set_aside: ${manySetAside}`]),
  ];
  const { solution, stack } = candidate;
  return {
    task: {
      ...identity,
      solution: solution.commit,
      prompt,
      ...(isWritten && { promptBy: writer?.agent.name, originalPrompt: original }),
      tags: tagsFor(
        messages,
        solution.reference.bytes,
        (path) => isSourceFile(stack, path),
        identity.id.replace(/-\w+$/, ""),
      ),
      ...candidate.written,
      ...(doubts.length > 0 && { flags: doubts }),
    },
  };
}
