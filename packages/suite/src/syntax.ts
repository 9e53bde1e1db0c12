import { PatchproofError, type Position } from "@patchproof/errors";
import { Composer, type CST, Document, isScalar, Lexer, LineCounter, Parser, type YAMLError } from "yaml";
import { MOST_CHARACTERS, MOST_KEYS, MOST_LEVELS, MOST_TOKENS } from "./limits.js";
import { tooLarge } from "./text-file.js";

const OPTIONS = {
  merge: true,
  // An agent or a repository may be named 4.10.
  stringKeys: true,
  // The library compares each key with all before it. `expandAliases` finds the repeats.
  uniqueKeys: false,
  logLevel: "silent",
} as const;

const SYNTAX_HINTS: Partial<Record<YAMLError["code"], string>> = {
  TAB_AS_INDENT: "Indent with spaces.",
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put text that holds ": " in quotes.',
};

/** Things that come along when text is pasted, and that the parser's own message does not name. */
const PASTED: readonly [RegExp, string][] = [
  [/^```/m, "Remove the ``` lines around the text."],
  [/^[ \w]*:?\u00a0/m, "Replace the non-breaking spaces with ordinary ones."],
  [/^[ \t]*\/[/*]/m, "Start comments with #, also in a JSON file."],
];

const SPLIT = "Split it, or write the tasks as SWE-bench instances.";

/** Gives the place of an offset in the text. */
export type Locate = (offset: number) => Position;

export function syntaxError(message: string, hint: string, position: Position): PatchproofError {
  return new PatchproofError("FILE_SYNTAX", message, { hint, position, badInput: true });
}

/** The file's one document. Empty ones, such as a last `---` starts, hold nothing that could be lost. */
export function parseYaml(file: string, text: string): { document: Document; at: Locate } {
  const lines = new LineCounter();
  const at: Locate = (offset) => {
    const { line, col } = lines.linePos(offset);
    return { file, line, column: col };
  };
  const joined = (offset: number): PatchproofError =>
    syntaxError(
      "The file holds more than one document.",
      "Join them into one, with each key once, or give each a file of its own.",
      at(offset),
    );
  let found: Document | undefined;
  for (const document of newComposer().compose(tokensOf(file, text, lines), true, text.length)) {
    const { contents, errors, range } = document;
    const isEmpty = contents === null || (isScalar(contents) && contents.range[0] === contents.range[1]);
    if (found && !isEmpty) throw joined(range[0]);
    const [error] = errors;
    if (error) {
      const [offset] = error.pos;
      // JSON has no mark between documents.
      if (offset >= (contents?.range[1] ?? Infinity) && /[[{]/.test(text.charAt(offset)))
        throw joined(offset);
      const hint =
        PASTED.find(([pattern]) => pattern.test(text))?.[1] ??
        SYNTAX_HINTS[error.code] ??
        "Check the indentation, brackets and quotes here and just before.";
      throw syntaxError(`${error.message}.`, hint, at(offset));
    }
    if (!isEmpty) found = document;
  }
  return { document: found ?? new Document(), at };
}

/** The library makes an `Error` of every mistake, a kilobyte each, and has no option to stop at the first. */
function newComposer(): Composer {
  const composer = new Composer(OPTIONS);
  const hook = composer as unknown as { onError: (...report: unknown[]) => void };
  const record = hook.onError;
  let failed = false;
  hook.onError = (source, code, message, isWarning) => {
    if (failed || isWarning) return;
    failed = true;
    record(source, code, message);
  };
  return composer;
}

/** Stops at a limit before the rest is read, and before a document is built, which takes a call for each level. */
function* tokensOf(file: string, text: string, lines: LineCounter): Generator<CST.Token> {
  if (text.length > MOST_CHARACTERS)
    throw tooLarge(file, `The file is larger than ${MOST_CHARACTERS / 2 ** 20} MiB.`, SPLIT);
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === "error") return yield* parser.end();
    }
    // The document and the value being read are on the stack too.
    if (parser.stack.length > MOST_LEVELS + 2)
      throw tooLarge(
        file,
        `Values are nested more than ${MOST_LEVELS} deep.`,
        "Check for brackets that are never closed.",
      );
    // The parser may have begun an entry that turns out to be empty.
    if (keysIn(parser.stack.at(-1)) > MOST_KEYS + 1)
      throw tooLarge(
        file,
        `A mapping has more than ${MOST_KEYS.toLocaleString("en")} keys.`,
        "Check that this is the right file. Tasks go in a list, under `tasks:`.",
      );
    if (++count > MOST_TOKENS)
      throw tooLarge(file, `The file has more than ${MOST_TOKENS.toLocaleString("en")} tokens.`, SPLIT);
  }
  yield* parser.end();
}

function keysIn(token: CST.Token | undefined): number {
  const isMapping =
    token?.type === "block-map" || (token?.type === "flow-collection" && token.start.source === "{");
  return isMapping ? token.items.length : 0;
}
