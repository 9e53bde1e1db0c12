import type { Cell, Overview } from "../src/model.js";

type Child = Node | string | false | undefined | readonly Child[];
type Attributes = Record<string, string | number | boolean | undefined | ((event: Event) => void)>;

/** The only way in which the page makes elements. A string is always text. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value !== undefined && value !== false) element.setAttribute(name, String(value));
  }
  const add = (child: Child): void => {
    if (typeof child === "string" || child instanceof Node) element.append(child);
    else if (child) child.forEach(add);
  };
  add(children);
  return element;
}

export function read(id: string): unknown {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null");
}

/** The page of a fix has none, and uses nothing that reads it. */
export const overview = read("overview") as Overview;

export function section(title: string, ...children: Child[]): HTMLElement {
  return h("section", {}, h("h2", {}, title), children);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function factList(facts: readonly (readonly [name: string, value: Child])[]): HTMLElement {
  return h(
    "dl",
    {},
    facts.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );
}

export function warningList(warnings: readonly string[]): HTMLElement | false {
  const items = warnings.map((text) => h("li", {}, text));
  const summary = h("summary", {}, `Warnings (${items.length})`);
  return (
    items.length > 0 &&
    h("section", {}, h("details", { open: items.length <= 3 }, summary, h("ul", {}, items)))
  );
}

/** A wide table scrolls by itself, and by keyboard too. */
export function scroller(label: string, table: HTMLElement): HTMLElement {
  return h("div", { class: "scroll", role: "region", "aria-label": label, tabindex: 0 }, table);
}

/** The first option is `all`, and has the empty value. */
export function select(
  all: string,
  options: readonly string[],
  onChoice: (value: string) => void,
): HTMLSelectElement {
  const menu = h(
    "select",
    { onchange: () => onChoice(menu.value) },
    h("option", { value: "" }, all),
    options.map((value) => h("option", { value }, value)),
  );
  return menu;
}

export function labelled(label: string, control: HTMLElement): HTMLElement {
  return h("label", {}, h("span", {}, label), control);
}

/** `named` columns hold text, and the rest figures. */
export function figureTable(
  label: string,
  [head = [], ...rows]: readonly (readonly string[])[],
  named = 1,
): HTMLElement {
  const kind = (i: number): { class: string | false } => ({ class: i >= named && "figure" });
  return scroller(
    label,
    h(
      "table",
      { class: "figures" },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          head.map((text, i) => h("th", { scope: "col", ...kind(i) }, text)),
        ),
      ),
      h(
        "tbody",
        {},
        rows.map((row) =>
          h(
            "tr",
            {},
            row.map((text, i) => h("td", kind(i), text)),
          ),
        ),
      ),
    ),
  );
}

export const OUTCOMES: Record<Cell["outcome"], { sign: string; word: string }> = {
  passed: { sign: "✓", word: "passed" },
  weak: { sign: "≈", word: "passed on weaker evidence" },
  failed: { sign: "✕", word: "failed" },
  excluded: { sign: "!", word: "left out: not the agent's fault" },
};

/** A readiness check has no attempts to pass or fail. */
export function wordFor(outcome: Cell["outcome"]): string {
  return overview.isReadiness ? (outcome === "failed" ? "not ready" : "ready") : OUTCOMES[outcome].word;
}

export function namesOf({ task, agent, trial }: Cell): [task: string, agent: string, trial: string] {
  return [overview.tasks[task]?.id ?? "", overview.agents[agent] ?? "no agent", String(trial)];
}

/** What a person would call it. */
export function titleOf(cell: Cell): string {
  const [task, agent, trial] = namesOf(cell);
  return cell.agent < 0 ? task : `${task}, ${agent}, trial ${trial}`;
}

export function linkTo(cell: Cell): string {
  const [task, agent, trial] = namesOf(cell);
  return `#${new URLSearchParams({ task, agent, trial }).toString()}`;
}

export function mark(cell: Cell, current = false): HTMLElement {
  const { sign } = OUTCOMES[cell.outcome];
  const title = `${titleOf(cell)}: ${wordFor(cell.outcome)}${cell.category ? ` (${cell.category})` : ""}${cell.flagged ? ", flagged" : ""}`;
  const classes = `mark ${cell.outcome}${cell.flagged ? " flagged" : ""}`;
  return h(
    "a",
    { class: classes, href: linkTo(cell), title, "aria-label": title, "aria-current": current && "page" },
    sign,
  );
}
