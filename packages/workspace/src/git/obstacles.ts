import { PatchproofError } from "@patchproof/errors";
import { toText } from "../host/names.js";
import { runTool } from "../host/tool.js";
import type { Host } from "../types/host.js";
import type { Git } from "./isolated-git.js";

/** Looking for named pipes walks every folder, so it is done only when git is slow. */
const PATIENCE_MS = 1000;
/** Git opens these without asking what they are, and waits for a writer. Opening one for writing lets it go on. */
const RELEASE_PIPES = String.raw`find . -type p \( -name '.git*' -o -path '*/.git/*' \) \
  -exec sh -c 'chmod u+rw "$0"; exec 3<>"$0"; rm -f "$0"' {} \;`;
/** The checkout may be gone or unreadable, or have a pipe in place of a tracked file. */
const MAKE_READABLE = 'mkdir -p "$1" && { chmod -R u+rX "$1"; find "$1" -type p -exec rm -f {} +; true; }';
/** Git only warns of these, and goes on without the files. It cuts a very long warning before its cause. */
const PASSED_OVER = /^(?:warning: |error: )?(?:(.*): (Permission denied|File name too long)$|(.{4000}))/m;

/** Runs `read`, in which git reads the files under `root`, whatever was left there to hinder it. */
export async function despiteObstacles<T>(host: Host, root: string, read: () => Promise<T>): Promise<T> {
  const attempt = async (): Promise<T> => {
    let release: Promise<unknown> | undefined;
    const timer = setTimeout(() => {
      release = runTool(host, ["/bin/sh", "-c", RELEASE_PIPES], { cwd: root }).catch(() => undefined);
    }, PATIENCE_MS);
    return read().finally(() => (clearTimeout(timer), release));
  };
  return attempt().catch(async () => {
    await runTool(host, ["/bin/sh", "-c", MAKE_READABLE, "sh", root]);
    return attempt();
  });
}

/** Git that fails where it would leave out a file that it cannot read. */
export function readingAll(git: Git): Git {
  return async (args, options) => {
    const chunks: Buffer[] = [];
    const output = await git(args, { ...options, onStderr: (chunk) => chunks.push(chunk) });
    const [, whole, cause = "File name too long", cut] =
      PASSED_OVER.exec(Buffer.concat(chunks).toString("latin1")) ?? [];
    const place = whole ?? cut;
    if (place === undefined) return output;
    throw new PatchproofError("UNREADABLE_FILES", `${cause}: ${toText(place).slice(0, 200)}`, {
      hint: "Git cannot read this path, so no patch could hold what is there.",
    });
  };
}
