import { quoteWord } from "@patchproof/command-runner";
import { programOf, valueOf } from "../step.js";

const TAKES_VALUE =
  /^(-[wpifPC]|--(extra|no-extra|(no-|only-|upgrade-)?group|with(-editable|-requirements)?|python(-platform)?|(.+-)?package|(default-)?index|(extra-)?index-url|index-strategy|find-links|keyring-provider|resolution|prerelease|fork-strategy|exclude-newer|link-mode|config-(setting|file)|cache-dir|color|allow-insecure-host))$/;
/** These change where the command runs, or what it sees, so the tool cannot be left out. */
const SETS_THE_SCENE = /^--(directory|project|env-file|script)(=|$)/;

/** Takes off `uv run [flags]` and its like, since the workspace's environment is on PATH already. */
function withoutManager(words: readonly string[]): readonly string[] {
  const manager = programOf(words);
  if (!/^(uv|poetry|pdm|pipenv)$/.test(manager)) return words;
  let runs = false;
  for (let i = 1; i < words.length; i++) {
    const word = valueOf(words[i]);
    if (SETS_THE_SCENE.test(word) || (manager !== "uv" && /^-[CPp]/.test(word))) break;
    if (runs && /^(-m|--module)$/.test(word)) return ["python", "-m", ...words.slice(i + 1)];
    if (word.startsWith("-")) i += TAKES_VALUE.test(word) ? 1 : 0;
    else if (runs) return words.slice(i);
    else if (word === "run") runs = true;
    else break;
  }
  return words;
}

/** Splits `[uv run] python [flags] -m MODULE args`, or `MODULE args`, into the interpreter and the arguments. */
export function pythonCall(
  words: readonly string[],
  module: string,
): { python: string[]; args: string[] } | undefined {
  const rest = withoutManager(words);
  if (programOf(rest).replace(".", "") === module) {
    const folder = /^[\w./-]*bin\//.exec(valueOf(rest[0]))?.[0];
    if (folder === undefined && valueOf(rest[0]).includes("/")) return undefined;
    const python = folder ? quoteWord(`${folder}python`) : '"$(command -v python || echo python3)"';
    return { python: [python], args: rest.slice(1) };
  }
  // As in `-m pytest`, `-mpytest` and `-Bm pytest`.
  const parts = rest.flatMap(
    (word) =>
      /^(-[bBdEIOPqsSuv]+)m$/.exec(word)?.slice(1).concat("-m") ??
      (word === `-m${module}` ? ["-m", module] : word),
  );
  const at = parts.indexOf("-m");
  return /^(python|pypy)[\d.]*$/.test(programOf(parts)) && at > 0 && valueOf(parts[at + 1]) === module
    ? { python: parts.slice(0, at), args: parts.slice(at + 2) }
    : undefined;
}
