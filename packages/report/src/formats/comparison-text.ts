import type { Comparison } from "../compare.js";
import { page, painter, table, type TextOptions, warningLines, wrap } from "./terminal.js";
import { evidenceFor, flippedTable, oneLine } from "./words.js";

export function formatComparisonText({ warnings, pairs }: Comparison, options: TextOptions = {}): string {
  const paint = painter(options);
  const most = pairs.length > 1 ? 5 : 20;
  return page([
    ...pairs.map((pair) => {
      const more = pair.flipped.length - most;
      return [
        ...wrap(oneLine(pair.conclusion)).map((line) => paint("bold", line)),
        ...(pair.tasks > 0 ? wrap(oneLine(evidenceFor(pair, pairs.length)), "  ") : []),
        ...(pair.flipped.length > 0
          ? table(flippedTable(pair).slice(0, most + 1), { right: true, indent: "  " })
          : []),
        ...(more > 0 ? [`  and ${more} more, which --json lists`] : []),
      ];
    }),
    warningLines(warnings, paint),
  ]);
}
