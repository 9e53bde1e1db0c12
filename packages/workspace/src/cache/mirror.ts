import { existsSync } from "node:fs";
import { rename } from "node:fs/promises";
import { withoutCredential } from "@patchproof/command-runner";
import { isolatedGit } from "../git/isolated-git.js";
import { gitWithRemote } from "../git/remote.js";
import type { Cleanup, Host } from "../types/host.js";
import type { Remote } from "../types/repository.js";
import { markInUse, removeEntry, withEntry } from "./entries.js";

/** A bare copy of a remote, to borrow objects from. Undefined if it cannot be had; the clone will then say why. */
export function updateMirror(
  host: Host,
  cacheDir: string,
  remote: Remote,
  signal: AbortSignal | undefined,
): Promise<{ path: string; release: () => Promise<Cleanup> } | undefined> {
  return withEntry(
    cacheDir,
    "mirrors",
    withoutCredential(remote.url).replace(/(\.git)?\/*$/, ""),
    signal,
    async (entry) => {
      // Nothing is ever pruned, since other processes borrow from it.
      const fetchInto = (path: string): Promise<Buffer> =>
        gitWithRemote(
          host,
          [`--git-dir=${path}`, "fetch", "--quiet", "--no-auto-gc", "--no-write-fetch-head"],
          remote,
          ["+refs/heads/*:refs/heads/*"],
          { signal },
        );
      if (existsSync(entry)) await fetchInto(entry).catch(() => undefined);
      else {
        const draft = `${entry}.draft`;
        await removeEntry(entry);
        try {
          await gitWithRemote(
            host,
            ["clone", "--quiet", "--bare", "--template=", "--origin=origin"],
            remote,
            [draft],
            { signal },
          );
          await isolatedGit(host, draft)(["config", "--file=config", "--remove-section", "remote.origin"]);
          await rename(draft, entry);
        } catch {
          await host.remove(draft);
          return undefined;
        }
      }
      return { path: entry, release: await markInUse(entry) };
    },
  );
}
