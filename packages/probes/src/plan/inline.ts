import { LANGUAGES } from "../languages/index.js";
import { render } from "../syntax/edits.js";
import { withTree } from "../syntax/parse.js";
import type { ReadFile } from "./choose.js";

type SpeltOut = { readonly text: string } & Pick<ReadFile, "asWritten">;

/** The file as it would read if each test were declared where its inputs are given. */
export async function withHelpersInlined(path: string, source: string): Promise<SpeltOut> {
  const written = new Map<string, string>();
  const text = await withTree(path, source, (root, language, plain) => {
    const edits = LANGUAGES[language].inlined?.(root) ?? [];
    for (const edit of edits) written.set(edit.text, plain.slice(edit.startIndex, edit.endIndex));
    return render(plain, { startIndex: 0, endIndex: plain.length }, edits);
  });
  return { text: text ?? source, asWritten: (statement) => written.get(statement) ?? statement };
}
