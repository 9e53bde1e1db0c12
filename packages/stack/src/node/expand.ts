import { recogniseRunner, type Step } from "@patchproof/test-results";
import { type Segment, splitScript } from "../script.js";
import { batchedScripts, scriptCall, unwrap } from "./wrappers.js";

/** A command that a script comes down to, and the scripts that led to it, outermost first. */
export interface Leaf extends Step {
  readonly via: readonly string[];
}

interface Scope {
  readonly scripts: Readonly<Record<string, string>>;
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

export function expandCommand(text: string, scope: Scope): Leaf[] {
  const segments = splitScript(text);
  if (!segments) return [{ words: [text], env: scope.env, via: scope.via }];
  const env = [...scope.env];
  return segments.flatMap((segment) => {
    const inner = unwrap(segment.words);
    if (inner.words.length > 0)
      return expandSegment({ ...segment, words: inner.words }, { ...scope, env: [...env, ...inner.env] });
    env.push(...inner.env);
    return [];
  });
}

function expandSegment({ words, pipedInto }: Segment, scope: Scope): Leaf[] {
  const { scripts, env, via } = scope;
  const call = scriptCall(words);
  const batch = batchedScripts(words, Object.keys(scripts));
  let leaves: Leaf[] = [{ words, env, via }];
  if (batch) leaves = batch.flatMap((name) => expandScript(name, scope));
  else if (call && Object.hasOwn(scripts, call.name)) leaves = expandScript(call.name, scope, call.args);
  else if (call && /^(pnpm|yarn)$/.test(words[0] ?? "") && recogniseRunner([call.name, ...call.args])) {
    leaves = [{ words: [call.name, ...call.args], env, via }];
  }
  // What a runner is piped into only formats its output. Any other pipe stays whole.
  const formats = /^(tap-|tap$|faucet|tee |tnyan|colortape)/.test(pipedInto ?? "");
  if (pipedInto === undefined || formats || leaves.some((leaf) => recogniseRunner(leaf.words))) return leaves;
  return [{ words: [...words, "|", pipedInto], env, via }];
}
