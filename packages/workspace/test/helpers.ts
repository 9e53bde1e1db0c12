import { tempDir } from "@patchproof/test-kit";
import { expect, onTestFinished } from "vitest";
import { localHost, openRepository } from "../src/kit.js";

export async function open(source, parent = tempDir()) {
  const repository = await openRepository(localHost(parent), source);
  onTestFinished(async () => expect(await repository.dispose()).toEqual({ removed: true }));
  return repository;
}

export async function sh(workspace, script) {
  const result = await workspace.exec({ shell: `set -e; ${script}` });
  expect(result.outcome, result.stderr.text).toEqual({ kind: "exited", exitCode: 0 });
  return result.stdout.text.trim();
}
