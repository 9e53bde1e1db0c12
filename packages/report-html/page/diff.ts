import parseDiff from "parse-diff";
import { h } from "./dom.js";

const CUT = /\n(\[cut: [^\n]*\])$/;

export function diff(title: string, patch: string | undefined, otherwise: string): HTMLElement {
  const [, cut] = CUT.exec(patch ?? "") ?? [];
  const files = parseDiff(patch?.replace(CUT, "") ?? "").map(({ from, to, chunks, additions, deletions }) => {
    const names = [...new Set([from, to])].filter((name) => name && name !== "/dev/null");
    const rows = chunks.flatMap(({ content, changes }) => [
      h("tr", { class: "hunk" }, h("td"), h("td", {}, content)),
      ...changes.map((change) =>
        h(
          "tr",
          { class: change.type },
          h("td", {}, String(change.type === "normal" ? change.ln2 : change.ln)),
          h("td", {}, change.content),
        ),
      ),
    ]);
    return h(
      "details",
      { class: "file", open: true },
      h(
        "summary",
        {},
        h("code", {}, names.join(" → ")),
        h("span", { class: "note" }, ` +${additions} −${deletions}`),
      ),
      rows.length > 0
        ? h("table", { class: "diff" }, h("tbody", {}, rows))
        : h("p", { class: "note" }, "Binary, empty or only renamed."),
    );
  });
  return h(
    "div",
    {},
    h("h3", {}, title),
    files.length > 0 ? files : patch ? h("pre", {}, patch) : h("p", { class: "note" }, otherwise),
    files.length > 0 && cut !== undefined && h("p", { class: "note" }, cut),
  );
}
