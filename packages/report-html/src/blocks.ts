// The page's data stands in script elements, of which the browser parses none until it is asked to.
import { setImmediate } from "node:timers/promises";
import { deflateRawSync } from "node:zlib";
import { plainText } from "@patchproof/text";

/** Up to this many attempts, each stays text that can be searched. */
const MOST_PLAIN = 1000;
/** To open an attempt of a larger run, the browser unpacks about this many characters. */
const PACK_SIZE = 500_000;

/** With no `<` in it, nothing can end the element. */
export function block(id: string, value: unknown): string {
  return `<script type="application/json" id="${id}">${toJson(value).replaceAll("<", "\\u003c")}</script>`;
}

/** The blocks of a run's attempts, in their order. A pack holds one on each line, and says which is its first. */
export async function attemptBlocks(attempts: AsyncIterable<unknown>, count: number): Promise<string[]> {
  const blocks: string[] = [];
  let [lines, size, next] = [[] as string[], 0, 0];
  for await (const attempt of attempts) {
    if (count <= MOST_PLAIN) {
      blocks.push(block(`attempt-${next++}`, attempt));
      continue;
    }
    const line = toJson(attempt);
    lines.push(line);
    size += line.length;
    if (++next < count && size < PACK_SIZE) continue;
    const packed = deflateRawSync(lines.join("\n"), { level: 3 }).toString("base64");
    blocks.push(`<script type="text/plain" data-from="${next - lines.length}">${packed}</script>`);
    [lines, size] = [[], 0];
    // The compressor's memory is given back only between turns of the event loop, and nothing else here waits for one.
    await setImmediate();
  }
  return blocks;
}

/** Control characters, and any beyond ASCII, as JSON writes them. Most data has none, and is spared a look at each text. */
const MAY_BE_UNTIDY = /[^ -~]|\\[bfru]/;

function toJson(value: unknown): string {
  const json = JSON.stringify(value);
  return MAY_BE_UNTIDY.test(json) ? JSON.stringify(value, tidy) : json;
}

function tidy(_: string, item: unknown): unknown {
  return typeof item === "string" && /[^\n\t -~]/.test(item)
    ? item
        .split("\t")
        .map((part) => plainText(part.replaceAll("\r\n", "\n")))
        .join("\t")
    : item;
}
