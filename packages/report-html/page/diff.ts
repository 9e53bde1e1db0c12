import { diffLines } from "diff";
import type { PatchData } from "../src/model.js";
import { h } from "./dom.js";

const CLASSES: Partial<Record<string, string>> = { "+": "add", "-": "del", "@": "hunk", "*": "hunk" };

/** Lines that each start with their sign. They are numbered from a hunk's header on. */
export function diffTable(text: string): HTMLElement {
  let [before, after] = [NaN, NaN];
  const rows = text
    .replace(/\n$/, "")
    .split("\n")
    .map((line) => {
      const [sign = "", header] = [line[0], /^@@ -(\d+)\S* \+(\d+)/.exec(line)];
      if (header) [before, after] = [Number(header[1]), Number(header[2])];
      if (sign === " ") before++;
      const number = sign === "-" ? before++ : sign === "+" || sign === " " ? after++ : NaN;
      return h(
        "tr",
        { class: CLASSES[sign] },
        h("td", {}, Number.isNaN(number) ? "" : String(number)),
        h("td", {}, line),
      );
    });
  return h("table", { class: "diff" }, h("tbody", {}, rows));
}

export function editTable(before: string, after: string): HTMLElement {
  const parts = diffLines(before, after, { ignoreNewlineAtEof: true });
  const lines = parts.flatMap(({ added, removed, value }) =>
    value
      .replace(/\n$/, "")
      .split("\n")
      .map((line) => (added ? "+" : removed ? "-" : " ") + line),
  );
  return diffTable(lines.join("\n"));
}

/** The files that `other` has too come first, so that two patches side by side line up. */
export function diff(
  title: string,
  patch: PatchData | undefined,
  otherwise: string,
  other?: PatchData,
): HTMLElement {
  if (!patch) return h("div", {}, h("h3", {}, title), h("p", { class: "note" }, otherwise));
  const shared = new Set(other?.files.map(({ path }) => path));
  const files = patch.files
    .toSorted((a, b) => Number(shared.has(b.path)) - Number(shared.has(a.path)))
    .map(({ path, from, added, removed, hunks, cut }) =>
      h(
        "details",
        { class: "file", open: true },
        h(
          "summary",
          {},
          h("code", {}, from === undefined ? path : `${from} → ${path}`),
          h("span", { class: "note" }, ` +${added} −${removed}`),
        ),
        hunks && diffTable(hunks),
        (cut !== undefined || !hunks) &&
          h(
            "p",
            { class: "note" },
            cut ? `${cut} more lines are in the run folder.` : "Binary, empty or only renamed.",
          ),
      ),
    );
  return h(
    "div",
    {},
    h("h3", {}, title, h("span", { class: "note" }, ` ${patch.total}`)),
    files,
    patch.note && h("p", { class: "note" }, patch.note),
  );
}
