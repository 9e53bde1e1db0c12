import { tempDir } from "@patchproof/test-kit";
import { workspaceContract } from "@patchproof/workspace/contract";
import { describe, expect, test } from "vitest";
import { EXECUTORS } from "../src/executors.js";

describe("executor contract", () => {
  for (const [name, harnessIn] of Object.entries(EXECUTORS)) {
    describe(name, () => {
      for (const contract of workspaceContract)
        test(contract.name, async (context) => contract.run(await harnessIn(tempDir(), context)));
    });
  }
});

test("an executor whose workspaces hold the future fails the contract", async (context) => {
  const harness = await EXECUTORS.worktree(tempDir(), context);
  const execute = async (plan) => {
    const repository = await harness.executor.open(plan.source);
    const createWorkspace = async (commit) => {
      const workspace = await repository.createWorkspace(commit);
      await workspace.exec(["git", "fetch", plan.source, "main"]);
      return workspace;
    };
    return { ok: true, repository: { ...repository, createWorkspace } };
  };
  const future = workspaceContract.find(({ name }) => name === "hides the future");
  await expect(future?.run({ ...harness, executor: { ...harness.executor, execute } })).rejects.toMatchObject(
    { code: "ERR_ASSERTION" },
  );
});
