/** One simple command of a script, as shell words with their quotes. */
export interface Segment {
  readonly words: readonly string[];
  /** Where its output goes, as text: `| tap-spec`, `> out.txt`. */
  readonly sink?: string;
}

const WORD = /(?:'[^']*'|"(?:[^"\\]|\\.)*"|\\.|\$\([^()]*\)|`[^`]*`|[^\s'"\\;&|<>()`])+/;
const TOKEN = new RegExp(
  `(2>&1|\\\\\\n|[ \\t\\r]+)|(&&|;|\\n)|(\\|(?!\\|)|(?<= )[12]?>>?)|(#.*?(?=\\n|$))|(${WORD.source})|.`,
  "gs",
);
// After these, the commands that follow cannot be run one by one.
const STATEFUL = /^(pushd|source|\.|set|unset|trap|eval|exec|ulimit|umask|if|for|while|until|case|\{|!)$/;

/** Splits a script at `&&` and `;`. Undefined when it uses more of the shell than that, pipes and `>`. */
export function splitScript(script: string): Segment[] | undefined {
  const pipelines: string[][][] = [[[]]];
  for (const [, blank, separator, pipe, comment, word] of script.matchAll(TOKEN)) {
    if (separator !== undefined) pipelines.push([[]]);
    else if (pipe !== undefined) pipelines.at(-1)?.push([pipe]);
    else if (word !== undefined) pipelines.at(-1)?.at(-1)?.push(word);
    else if ((blank ?? comment) === undefined) return undefined;
  }
  const segments = pipelines
    .filter(([words]) => words?.length)
    .map(([words = [], ...rest]): Segment => {
      return rest.length > 0 ? { words, sink: rest.flat().join(" ") } : { words };
    });
  return segments.some(({ words }) => STATEFUL.test(words[0] ?? "")) ? undefined : segments;
}
