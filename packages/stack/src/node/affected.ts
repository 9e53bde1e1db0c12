import type { TestStep } from "@patchproof/test-results";
import { kindOfFile } from "../file-kind.js";
import type { Files, FullStack, Stack } from "../types.js";
import { nodeStack } from "./detect.js";
import { parseManifest } from "./manifest.js";
import { memberAt, withUsers } from "./narrow.js";
import { findMembers } from "./workspaces.js";

/**
 * A monorepo's stack without the packages that a change to these paths cannot reach, by what their manifests depend on.
 * `leftOut` are the folders whose tests it lacks. Undefined where none can be left out, as when a file outside every
 * package has changed, or the stack is not Node's.
 */
export async function withoutUnaffected<S extends Stack>(
  stack: S,
  files: Files,
  paths: readonly string[],
): Promise<{ stack: S; leftOut: string[] } | undefined> {
  const isAtTop = stack.projects?.every(({ dir }) => dir === ".") ?? true;
  const manifest = stack.name === "node" && isAtTop && parseManifest(await files.read("package.json"));
  const members = manifest ? await findMembers(files, manifest) : [];
  const changed = paths.filter((path) => memberAt(members, path) ?? kindOfFile(stack, path) !== "prose");
  const own = changed.flatMap((path) => memberAt(members, path) ?? []);
  // A changed manifest may change the graph itself.
  if (own.length < changed.length || changed.some((path) => path.endsWith("/package.json"))) return undefined;

  const affected = withUsers(own, members);
  const unaffectedAt = ({ cwd = "." }: TestStep): string | undefined => {
    const member = memberAt(members, cwd);
    return member && !affected.has(member) ? member.folder : undefined;
  };
  const tests = stack.tests.filter((step) => unaffectedAt(step) === undefined);
  const leftOut = [...new Set(stack.tests.flatMap((step) => unaffectedAt(step) ?? []))];
  if (leftOut.length === 0 || tests.length === 0) return undefined;

  const { build, buildIsGiven } = stack as Stack as FullStack;
  const narrower = buildIsGiven ? undefined : await nodeStack.detect(files, {}, { paths: changed });
  const [needed, installed] = [narrower?.projects?.[0]?.members, stack.projects?.[0]?.members];
  const isInstalled = (folder: string): boolean => installed?.includes(folder) ?? true;
  // A user with no tests of its own is not among them, and its build may be all that notices.
  const canBuildApart =
    build.length > 0 &&
    needed?.every(isInstalled) &&
    [...affected].every(({ folder }) => needed.includes(folder) || !isInstalled(folder));
  return { stack: { ...stack, tests, build: canBuildApart ? narrower?.build : build }, leftOut };
}
