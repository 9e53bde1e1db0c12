import type { AttemptData } from "../src/model.js";
import { diffTable, editTable } from "./diff.js";
import { h, section } from "./dom.js";

type Entry = AttemptData["transcript"][number];

const SPEAKERS = {
  message: "Agent",
  call: "Tool",
  result: "Result",
  error: "Error",
  note: "Harness",
  output: "Output",
  stderr: "Stderr",
  cut: "",
};
const ACTIONS = { command: "Command", edit: "Edit", patch: "Edit", tool: "Tool" };

export function transcriptSection({ result, transcript, agentRan }: AttemptData): HTMLElement {
  const isSilent = transcript.every(({ kind }) => kind === "note");
  return section(
    "Transcript",
    isSilent && h("p", { class: "note" }, agentRan ? "The agent printed nothing." : "No agent was started."),
    h("ol", { class: "transcript" }, transcript.map(item)),
    result.folder && h("p", { class: "note" }, "The whole record is in ", h("code", {}, result.folder), "."),
  );
}

function item(entry: Entry): HTMLElement {
  const { kind, atMs, action } = entry;
  return h(
    "li",
    { class: kind },
    h(
      "span",
      { class: "note" },
      action ? ACTIONS[action.as] : SPEAKERS[kind],
      atMs !== undefined && h("time", {}, clock(atMs)),
    ),
    bodyOf(entry),
  );
}

function bodyOf({ text, action }: Entry): HTMLElement {
  if (!action) return h("pre", {}, text);
  if (action.as === "command") return h("pre", { class: "command" }, action.text);
  if (action.as === "tool") return h("pre", {}, h("strong", {}, action.tool), `\n${action.text}`);
  if (action.as === "patch") return h("div", { class: "file" }, diffTable(action.text));
  return h(
    "div",
    { class: "file" },
    h("p", {}, h("code", {}, action.path)),
    editTable(action.before ?? "", action.after),
  );
}

/** Minutes and seconds since the attempt began. */
function clock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
