import { readFileSync } from "node:fs";
import { join } from "node:path";
import { commandDriver } from "@patchproof/driver-cli";
import { prepareTask } from "@patchproof/grader";
import { detectStack } from "@patchproof/stack";
import { fingerprint, makeRepo, tempDir } from "@patchproof/test-kit";
import { tempClone } from "@patchproof/workspace-temp-clone";
import { expect, onTestFinished, test } from "vitest";
import { composeInstructions, runAttempt } from "../src/index.js";

test("the caller's secrets are in nothing that an attempt stores", async () => {
  const [{ dir: source, commits }, dir, secret] = [makeRepo({ f: "" }), tempDir(), "made-up-0123456789"];
  const repository = await tempClone().open(source);
  onTestFinished(async () => expect(await repository.dispose()).toEqual({ removed: true }));
  const stack = await detectStack({ paths: [], read: () => Promise.resolve(undefined) }, { test: "true" });
  const prepared = await prepareTask({ repository, base: commits[0], stack });
  const outcome = await runAttempt({
    task: { id: "t", repo: "r", prepared, instructions: composeInstructions({ prompt: "p", commands: {} }) },
    agent: {
      name: "a",
      driver: commandDriver({ command: ["sh", "-c", `echo x >f; echo ${secret}; echo ${secret} >&2`] }),
    },
    trial: 1,
    mode: "dry_run",
    dir,
    secrets: [secret],
  });
  expect(outcome).toMatchObject({ result: { passed: true, agentRun: { summary: "[redacted]" } } });
  const holders = Object.keys(fingerprint(dir)).filter((file) =>
    readFileSync(join(dir, file), "utf8").includes(secret),
  );
  expect(holders).toEqual([]);
});
