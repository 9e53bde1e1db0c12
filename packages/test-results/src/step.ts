import { type Command, quoteWord, splitCommand } from "@patchproof/command-runner";
import type { Step } from "./types.js";

/** The command that runs a step as a package script would run, with the repository's own programs on PATH. */
export function stepCommand({ words, cwd, env = [], launcher = [] }: Step): Command {
  const ownPrograms = 'export PATH="$PWD/node_modules/.bin:$PATH"';
  const enter = cwd === undefined ? [] : [`cd ${quoteWord(`./${cwd}`)} || exit`, ownPrograms];
  const lines = [ownPrograms, ...enter, ...env.map((assignment) => `export ${assignment}`), words.join(" ")];
  return [...launcher, "/bin/sh", "-c", lines.join("\n")];
}

/** A shell word without its quotes. */
export function valueOf(word = ""): string {
  return splitCommand(word)?.join(" ") ?? word;
}

export function programOf(words: readonly string[]): string {
  return valueOf(words[0]).replace(/^.*\//, "");
}

/** Splits arguments into flags, each with its value, and the rest. `takesValue` matches a flag's name. */
export function splitFlags(
  args: readonly string[],
  takesValue: RegExp,
): { flags: string[][]; operands: string[] } {
  const flags: string[][] = [];
  const operands: string[] = [];
  for (let i = 0; i < args.length; i++) {
    const word = args[i] ?? "";
    if (!valueOf(word).startsWith("-")) operands.push(word);
    else if (takesValue.test(valueOf(word))) flags.push(args.slice(i, ++i + 1));
    else flags.push([word]);
  }
  return { flags, operands };
}

/**
 * Drops the flags whose name matches, with their values: `--flag=value`, `--flag value` and `-Fvalue`. A switch may
 * have one too, as in `--watchAll false` and `--bail 2`, or be one of several letters, as in `-vb`.
 */
export function withoutFlags(args: readonly string[], switches: RegExp, withValue?: RegExp): string[] {
  const kept: string[] = [];
  for (let i = 0; i < args.length; i++) {
    const word = args[i] ?? "";
    const [name = "", value] = valueOf(word).split("=");
    const next = valueOf(args[i + 1]);
    const letters = /^-[a-zA-Z]{2,}$/.test(name) ? name.slice(1).split("") : [];
    if (withValue?.test(name)) i += value === undefined ? 1 : 0;
    else if (switches.test(name)) {
      const hasValue = /^(true|false)$/.test(next) || (/^(-b|--bail)$/.test(name) && /^\d+$/.test(next));
      i += value === undefined && hasValue ? 1 : 0;
    } else if (/^-\w./.test(name) && withValue?.test(name.slice(0, 2))) continue;
    else if (letters.length === 0 || !letters.every((letter) => switches.test(`-${letter}`))) kept.push(word);
  }
  return kept;
}

/** Adds flags after the others, but before a `--`, which would make file names of them. */
export function withFlags(args: readonly string[], flags: readonly string[]): string[] {
  return args.toSpliced(args.includes("--") ? args.indexOf("--") : args.length, 0, ...flags);
}

/** The values given to the flags whose name matches. */
export function flagValues(args: readonly string[], names: RegExp): string[] {
  return args.flatMap((word, i) => {
    const [, name = "", value] = /^([^=]*)(?:=(.*))?$/s.exec(valueOf(word)) ?? [];
    return names.test(name) ? [value ?? valueOf(args[i + 1])] : [];
  });
}

/** Globs for the files that a path on a command line may mean: itself, with an extension, or as a folder. */
export function globsOf(path: string): string[] {
  const bare = path.replace(/^(\.\/)+|\/+$/g, "");
  return ["", "."].includes(bare) ? [] : [bare, `${bare}.{js,cjs,mjs,ts,cts,mts}`];
}
