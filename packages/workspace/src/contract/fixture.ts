import assert from "node:assert/strict";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { explainResult, succeeded } from "@patchproof/command-runner";
import { isolatedGit } from "../git/isolated-git.js";
import { localHost } from "../host/local-host.js";
import { toLine } from "../host/names.js";
import type { Executor, OpenOptions } from "../types/executor.js";
import type { Repository } from "../types/repository.js";
import type { Workspace } from "../types/workspace.js";

/** How to try one executor. Its workspaces must be able to reach this machine's folders by `file://` URL. */
export interface ExecutorHarness {
  readonly executor: Executor;
  readonly options?: OpenOptions;
  /** Makes the repository at this path usable, and returns the source to open. Default: its `file://` URL. */
  offer?(path: string): Promise<string>;
  /** The temporary folders that the executor has now. */
  leftovers(): Promise<readonly string[]>;
}

export interface ExecutorCase {
  readonly name: string;
  /** Rejects when the executor breaks the contract. The harness must be new. */
  run(harness: ExecutorHarness): Promise<void>;
}

export interface Fixture {
  readonly harness: ExecutorHarness;
  readonly dir: string;
  readonly source: string;
  readonly base: string;
  readonly fix: string;
  readonly git: (...args: string[]) => Promise<string>;
  readonly open: () => Promise<Repository>;
  /** At the base. */
  readonly workspace: () => Promise<Workspace>;
}

export const ANSWER = "THE-ANSWER";

/** Gives a case a repository whose fix is on a branch, a tag and a side branch, and checks that nothing is left. */
export function defineCase(name: string, body: (fixture: Fixture) => Promise<void>): ExecutorCase {
  return {
    name,
    async run(harness) {
      const host = localHost();
      const folder = await host.makeTempDir("workspace-contract-", []);
      const dir = join(folder, "source");
      let opening: Promise<Repository> | undefined;
      try {
        await mkdir(dir);
        const git = async (...args: string[]): Promise<string> =>
          toLine(
            await isolatedGit(
              host,
              dir,
            )(["-c", "user.name=contract", "-c", "user.email=contract@localhost", ...args]),
          );
        const commit = async (content: string): Promise<string> => {
          await writeFile(join(dir, "file"), content);
          await git("add", "--all");
          await git("commit", "-m", content);
          return git("rev-parse", "HEAD");
        };
        await git("init", "--initial-branch=main");
        await writeFile(join(dir, ".gitattributes"), "*.bat eol=crlf\n");
        const [base, fix] = [await commit("base"), await commit(ANSWER)];
        await git("tag", "v2");
        await git("branch", "side");
        await git("branch", "topic", base);
        const source = (await harness.offer?.(dir)) ?? `file://${dir}`;
        const open = (): Promise<Repository> =>
          (opening ??= harness.executor
            .execute(harness.executor.plan(source), harness.options)
            .then((outcome) => (outcome.ok ? outcome.repository : assert.fail(outcome.failure.message))));
        await body({
          harness,
          dir,
          source,
          base,
          fix,
          git,
          open,
          workspace: async () => (await open()).createWorkspace(base),
        });
        if (opening) assert.deepEqual(await (await opening).dispose(), { removed: true });
        assert.deepEqual(await harness.leftovers(), []);
      } finally {
        await (await opening?.catch(() => undefined))?.dispose();
        await host.remove(folder);
      }
    },
  };
}

export async function sh(workspace: Workspace, script: string): Promise<string> {
  const result = await workspace.exec({ shell: `set -e; ${script}` });
  assert.ok(succeeded(result), `${script} ${explainResult(result)}`);
  return result.stdout.text.trim();
}

export async function contentsOf(dir: string): Promise<string[]> {
  const names = (await readdir(dir, { recursive: true })).sort();
  return Promise.all(
    names.map(async (name) => `${name} ${await readFile(join(dir, name), "base64").catch(() => "")}`),
  );
}
