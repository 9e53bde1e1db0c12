import type { Scope, Standing } from "../src/model.js";
import { figureTable, h, overview, scroller, section } from "./dom.js";

const MOST_GAPS = 3;
const MEANINGS: Record<string, string> = {
  Rate: "The mean of the tasks' pass rates",
  Flagged: "Passes that a probe doubts. They are in the rate.",
  Weak: "Passes that rest on weaker evidence",
  "Left out": "Attempts whose failure is not the agent's. They are not in the rate.",
};

export function leaderboard({ table: [head, ...rows], standings: agents, notes }: Scope): HTMLElement {
  const headings = head.map((text, i) =>
    h(
      "th",
      { scope: "col", title: MEANINGS[text], colspan: i === 2 && 2, class: i === 2 && "wide" },
      text.replace("/", " / ").replace("/ ", "/\u00a0"),
    ),
  );
  const body = rows.map(([name = "", ...cells], i) =>
    h(
      "tr",
      { class: agents[i]?.barelyRan && "unranked" },
      h("th", { scope: "row" }, name),
      cells.map((text, column) => [
        column === 1 && h("td", { class: "range" }, bar(agents[i])),
        h("td", { "data-label": head[column + 1], class: column === 0 && "rate" }, text),
      ]),
    ),
  );
  const k = head.find((text) => text.startsWith("pass@"))?.slice("pass@".length);
  const repeats = k
    ? ` pass@${k} is the chance that any of ${k} tries passes, and pass^${k} that all do.`
    : "";
  return section(
    "Leaderboard",
    scroller(
      "Leaderboard",
      h("table", { class: "board" }, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, body)),
    ),
    h(
      "p",
      { class: "note" },
      `The range treats the task as the unit. Attempts that are left out are not in the rate.${repeats} ${notes.join(" ")}`,
    ),
  );
}

function bar(agent: Standing | undefined): HTMLElement | undefined {
  if (!agent || agent.rate === null) return undefined;
  const { low, high, rate } = agent;
  return h(
    "div",
    { class: "track", "aria-hidden": true },
    h("span", { class: "span", style: `left:${low * 100}%;width:${(high - low) * 100}%` }),
    h("span", { class: "dot", style: `left:${rate * 100}%` }),
  );
}

export function gaps(scope: Scope): HTMLElement {
  const items = scope.gaps.map(({ decision, evidence, measures, real }) =>
    h(
      "li",
      { class: real && "real" },
      h("strong", {}, decision),
      h("span", { class: "note" }, evidence),
      measures.length > 1 &&
        h(
          "details",
          {},
          h("summary", { class: "note" }, "Cost, time, tokens and size"),
          figureTable(decision, measures),
        ),
    ),
  );
  const rest = items.slice(MOST_GAPS);
  return section(
    "Is the gap real?",
    h("ul", { class: "gaps" }, items.slice(0, MOST_GAPS)),
    rest.length > 0 &&
      h("details", {}, h("summary", {}, `The other ${rest.length} pairs`), h("ul", { class: "gaps" }, rest)),
  );
}

export function failures(scope: Scope): HTMLElement {
  const most = Math.max(...scope.failures.map(({ count }) => count));
  const rows = scope.failures.map(({ category, meaning, blame, count, split }) => {
    return h(
      "li",
      {},
      h(
        "div",
        { class: "line" },
        h(
          "span",
          { title: meaning },
          h("code", {}, category),
          h("span", { class: "note" }, ` blame: ${blame}`),
        ),
        h("strong", {}, String(count)),
      ),
      h("div", {
        class: `amount ${blame === "agent" ? "failed" : "excluded"}`,
        style: `width:${(100 * count) / most}%`,
      }),
      h("div", { class: "note" }, split),
    );
  });
  return section(
    overview.isReadiness ? "Why tasks are not ready" : "Failures",
    rows.length > 0 ? h("ul", { class: "failures" }, rows) : h("p", { class: "note" }, "None."),
  );
}
