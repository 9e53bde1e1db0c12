import { isPatchproofError, PatchproofError } from "@patchproof/errors";
import { joinNames } from "../host/names.js";
import { runTool } from "../host/tool.js";
import { isFromEnvironment, type Origin, toName } from "../origins.js";
import type { Patch, PathFilter } from "../types/patch.js";
import type { GitStore } from "./store.js";
import { diffTrees } from "./trees.js";

const APPLY = ["apply", "--whitespace=nowarn"];

/** Applies the part of a patch whose paths pass `only`, and returns the names of the files that it adds. */
export async function applyPatch(
  store: GitStore,
  root: string,
  origin: Origin,
  patch: Patch,
  only: PathFilter,
): Promise<string[]> {
  if (patch.bytes.length === 0) return [];
  const { form } = patch;
  const from = form === "commit" ? origin.commit : origin.checkout;
  let tree: Promise<string> | undefined;
  const part = async (wanted: PathFilter): Promise<Patch> => {
    tree ??= store.editTree(from, (git) => git([...APPLY, "--cached"], { stdin: patch.bytes }));
    return diffTrees(store, { from, to: await tree, form }, wanted);
  };
  try {
    const { bytes, changes: listed } = patch.changes.every(({ path }) => only(path))
      ? patch
      : await part(only);
    // A patch that was read from a file comes without its list of changes.
    const changes = patch.changes.length > 0 ? listed : (await part(() => true).catch(() => patch)).changes;
    const pathsOf = (status: string): string[] =>
      changes.filter((change) => change.status === status).map(({ path }) => path);
    const [added, deleted] = [pathsOf("added"), new Set(pathsOf("deleted"))];

    const inTheWay = added.map(toName).filter((name) => isFromEnvironment(origin, name));
    if (inTheWay.length > 0)
      await runTool(store.host, ["xargs", "-0", "rm", "-f", "--"], { cwd: root, stdin: joinNames(inTheWay) });
    // Where the file system ignores case, a name that changes only in case has to go before it can come.
    const gone = new Set([...deleted].map((path) => path.toLowerCase()));
    const steps = added.some((path) => gone.has(path.toLowerCase()))
      ? [await part((path) => deleted.has(path)), await part((path) => only(path) && !deleted.has(path))]
      : [{ bytes }];
    for (const step of steps)
      if (step.bytes.length > 0) await store.git(form, root)(APPLY, { stdin: step.bytes });
    return added.map(toName);
  } catch (cause) {
    if (!isPatchproofError(cause, "TOOL_FAILED")) throw cause;
    throw new PatchproofError("PATCH_REJECTED", `The patch does not apply: ${cause.message}`, {
      hint: "Apply it to an unchanged workspace of the commit that it was made from.",
      cause,
    });
  }
}
