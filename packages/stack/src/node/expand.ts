import { posix } from "node:path";
import type { Step } from "@patchproof/test-results";
import { recogniseRunner } from "@patchproof/test-results/kit";
import { type Segment, splitScript } from "../script.js";
import { type Member, scriptOfMembers } from "./workspaces.js";
import { batchedScripts, scriptCall, unwrap } from "./wrappers.js";

/** A command that a script comes down to, and the scripts that led to it, outermost first. */
export interface Leaf extends Step {
  readonly via: readonly string[];
}

interface Scope {
  readonly scripts: Readonly<Record<string, string>>;
  /** The packages of a monorepo, in its root. */
  readonly members?: readonly Member[];
  readonly env: readonly string[];
  readonly via: readonly string[];
}

/** The commands of a package script and of its `pre` script, with calls to other scripts followed. */
export function expandScript(name: string, scope: Scope, args: readonly string[] = []): Leaf[] {
  // A `post` script is left out: it audits, uploads coverage or cleans up, and proves nothing.
  return [`pre${name}`, name].flatMap((script) => {
    if (!Object.hasOwn(scope.scripts, script) || scope.via.includes(script)) return [];
    const text = [scope.scripts[script], ...(script === name ? args : [])].join(" ");
    return expandCommand(text, { ...scope, via: [...scope.via, script] });
  });
}

/** The commands of this script in each member that has it. */
export function expandInMembers(name: string, { members = [], env, via }: Scope): Leaf[] {
  return members.flatMap(({ folder, manifest }) =>
    expandScript(name, { scripts: manifest.scripts ?? {}, env, via: [] }).map((leaf) => ({
      ...leaf,
      cwd: posix.join(folder, leaf.cwd ?? "."),
      via: [...via, ...leaf.via],
    })),
  );
}

export function expandCommand(text: string, scope: Scope): Leaf[] {
  const segments = splitScript(text);
  const plainFolders = segments?.every(
    ({ words }) => words[0] !== "cd" || /^cd [\w.][\w./-]*$/.test(words.join(" ")),
  );
  if (!segments || !plainFolders) return [{ words: [text], env: scope.env, via: scope.via }];
  const env = [...scope.env];
  let cwd = ".";
  return segments.flatMap((segment) => {
    const { words, env: own } = unwrap(segment.words);
    if (words.length === 0) env.push(...own);
    else if (words[0] === "cd") cwd = posix.join(cwd, words[1] ?? "");
    else if (cwd === ".") return expandSegment({ ...segment, words }, { ...scope, env: [...env, ...own] });
    // Another folder has scripts of its own.
    else
      return expandSegment(
        { ...segment, words },
        { ...scope, scripts: {}, members: [], env: [...env, ...own] },
      ).map((leaf) => ({ ...leaf, cwd }));
    return [];
  });
}

function expandSegment({ words, sink }: Segment, scope: Scope): Leaf[] {
  const { scripts, env, via } = scope;
  const call = scriptCall(words);
  const batch = batchedScripts(words, Object.keys(scripts));
  let leaves: Leaf[] = [{ words, env, via }];
  const shared = scriptOfMembers(words, scope.members ?? []);
  if (shared !== undefined) leaves = expandInMembers(shared, scope);
  else if (batch) leaves = batch.flatMap((name) => expandScript(name, scope));
  else if (call && Object.hasOwn(scripts, call.name)) leaves = expandScript(call.name, scope, call.args);
  else if (call && /^(pnpm|yarn)$/.test(words[0] ?? "") && recogniseRunner([call.name, ...call.args])) {
    leaves = [{ words: [call.name, ...call.args], env, via }];
  }
  // Where a runner's output goes does not matter, since results come from its report. Any other pipe stays whole.
  const formats = /^\| (tap-|tap$|faucet|tnyan|colortape)/.test(sink ?? "");
  if (sink === undefined || formats || leaves.some((leaf) => recogniseRunner(leaf.words))) return leaves;
  return [{ words: [...words, sink], env, via }];
}
