import { plainText } from "@patchproof/text";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { oneLine } from "./words.js";

const COLUMNS = 80;
const COLOURS = { green: 32, red: 31, yellow: 33, dim: 2, bold: 1 };

export interface TextOptions {
  readonly colour?: boolean;
  /** The run's folder, as a shell word. With it, the text ends with the commands to run next. */
  readonly dir?: string;
}

export type Paint = (colour: keyof typeof COLOURS, text: string) => string;

export function painter({ colour }: TextOptions): Paint {
  return (name, text) => (colour ? `\u001b[${COLOURS[name]}m${text}\u001b[0m` : text);
}

/** Further lines are indented, so that no text from outside can pass for a line of ours. */
export function wrap(text: string, first = "", rest = " ".repeat(first.length || 2)): string[] {
  return plainText(text)
    .split("\n")
    .flatMap((line) =>
      /^[ -~]*$/.test(line) && line.length + first.length <= COLUMNS
        ? line
        : wrapAnsi(line, COLUMNS - Math.max(first.length, rest.length), { hard: true }).split("\n"),
    )
    .map((line, i) => ((i === 0 ? first : rest) + line).trimEnd());
}

/** Columns of figures are set to the right. The cells of one column are wrapped until all fits. */
export function table(
  rows: readonly (readonly string[])[],
  { right = false, flexible = 0, indent = "" } = {},
): string[] {
  const cells = rows.map((row) => row.map(oneLine));
  const widths = cells.reduce<number[]>(
    (most, row) => row.map((cell, i) => Math.max(most[i] ?? 0, stringWidth(cell))),
    [],
  );
  const excess = (): number => widths.reduce((sum, width) => sum + width + 2, indent.length - 2) - COLUMNS;
  while (excess() > 0) {
    const at = (widths[flexible] ?? 0) > 12 ? flexible : widths.indexOf(Math.max(...widths));
    widths[at] = (widths[at] ?? 0) - 1;
  }
  return cells.flatMap((row) => {
    const pieces = row.map((cell, i) =>
      stringWidth(cell) <= (widths[i] ?? 0)
        ? [cell]
        : wrapAnsi(cell, (widths[i] ?? 2) - 1, { hard: true })
            .replaceAll("\n", "\n ")
            .split("\n"),
    );
    return Array.from({ length: Math.max(...pieces.map(({ length }) => length)) }, (_, line) => {
      const padded = pieces.map(({ [line]: piece = "" }, i) => {
        const padding = " ".repeat(Math.max(0, (widths[i] ?? 0) - stringWidth(piece)));
        return right && i > 0 ? padding + piece : piece + padding;
      });
      return (indent + padded.join("  ")).trimEnd();
    });
  });
}

/** A command that can be pasted, on several lines if need be. */
export function command(words: readonly string[]): string[] {
  const lines = [" "];
  for (const word of words.map(oneLine)) {
    const last = lines.pop() ?? "";
    if (stringWidth(`${last} ${word} \\`) <= COLUMNS) lines.push(`${last} ${word}`);
    else lines.push(`${last} \\`, `    ${word}`);
  }
  return lines;
}

export function warningLines(warnings: readonly string[], paint: Paint): string[] {
  return warnings.flatMap((text) =>
    wrap(text, "warning: ", "  ").map((line) => line.replace(/^warning:/, paint("yellow", "$&"))),
  );
}

export function page(sections: readonly (readonly string[])[]): string {
  return `${sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}
