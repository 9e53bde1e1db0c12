import type { Comparison } from "../compare.js";
import { measureTable } from "./findings.js";
import { page, painter, table, type TextOptions, warningLines, wrap } from "./terminal.js";
import { flippedTable, groundsFor, oneLine } from "./words.js";

export function formatComparisonText(
  { warnings, idleVariants: idle = [], pairs }: Comparison,
  options: TextOptions = {},
): string {
  const paint = painter(options);
  const most = pairs.length > 1 ? 5 : 20;
  return page([
    warningLines(idle, paint),
    ...pairs.map((pair) => {
      const more = pair.flipped.length - most;
      const [{ decision, conclusion }, measures] = [pair, measureTable(pair)];
      return [
        ...wrap(oneLine(decision?.sentence ?? conclusion)).map((line) => paint("bold", line)),
        ...groundsFor(pair, pairs.length).flatMap((text) => wrap(oneLine(text), "  ")),
        ...(measures.length > 1 ? table(measures, { right: true, indent: "  " }) : []),
        ...(pair.flipped.length > 0
          ? table(flippedTable(pair).slice(0, most + 1), { right: true, indent: "  " })
          : []),
        ...(more > 0 ? [`  and ${more} more, which --json lists`] : []),
      ];
    }),
    warningLines(warnings.slice(idle.length), paint),
  ]);
}
