// Where SWE-bench Pro differs from the classic format.
import { z } from "zod";
import { parse } from "./records.js";

const LITERAL = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"/g;
const ESCAPE = /\\(x[\da-f]{2}|u[\da-f]{4}|U00(?:0[\da-f]|10)[\da-f]{4}|.)/g;
const ESCAPED: Partial<Record<string, string>> = {
  n: "\n",
  r: "\r",
  t: "\t",
  "\\": "\\",
  "'": "'",
  '"': '"',
};

/** Its lists of tests are text as Python prints a list, in either kind of quotes. */
export function parsePythonList(text: string): unknown {
  const unescape = (whole: string, code: string): string =>
    code.length > 1 ? String.fromCodePoint(parseInt(code.slice(1), 16)) : (ESCAPED[code] ?? whole);
  return parse(
    text.replace(LITERAL, (literal) => JSON.stringify(literal.slice(1, -1).replace(ESCAPE, unescape))),
  );
}

/** It names a JavaScript test `file | group | title`. The rest is the end of a name, which the grader can find. */
export function withoutFile(test: string): string {
  const [, rest] = /^\S+\.[cm]?[jt]sx? \| (.+)/s.exec(test) ?? [];
  return rest?.replaceAll(" | ", " ") ?? test;
}

interface Texts {
  readonly problem_statement: string;
  readonly requirements?: string | null;
  readonly interface?: string | null;
}

/** Its hidden tests rely on names that only these two fields give, so its own harness shows them too. */
export function promptOf({ problem_statement, requirements, interface: names }: Texts): string {
  if (!requirements?.trim() && !names?.trim()) return problem_statement;
  const section = (heading: string, text: string | null | undefined): string =>
    text?.trim() ? `\n\n${heading}:\n${decoded(text)}` : "";
  return (
    decoded(problem_statement) +
    section("Requirements", requirements) +
    section("New interfaces introduced", names)
  );
}

/** Some of its texts were encoded as JSON twice. */
function decoded(text: string): string {
  return z.string().safeParse(parse(text)).data ?? text;
}

const predictionSchema = z.looseObject({ patch: z.unknown(), prefix: z.string() });

/** Only `prefix` tells one of its predictions from an instance, whose `patch` is the answer. */
export function asClassicPrediction(value: unknown): unknown {
  const found = predictionSchema.safeParse(value).data;
  return found ? { model_patch: found.patch, model_name_or_path: found.prefix || null, ...found } : value;
}
