import type { Cell, TaskRow } from "../src/model.js";
import { h, labelled, mark, OUTCOMES, overview, scroller, section, select, wordFor } from "./dom.js";
import { addressOf, changeView, type View, view } from "./view.js";

const PAGE = 50;
const MOST_MARKS = 20;

interface Row extends TaskRow {
  readonly cells: Cell[];
}

const passed = ({ outcome }: Cell): boolean => outcome === "passed" || outcome === "weak";
const counted = (cells: readonly Cell[]): Cell[] => cells.filter(({ outcome }) => outcome !== "excluded");
/** -1 where nothing counts. */
const rateOf = (cells: readonly Cell[]): number =>
  counted(cells).length === 0 ? -1 : cells.filter(passed).length / counted(cells).length;
const own = ({ cells }: Row, agent: number): Cell[] => cells.filter((cell) => cell.agent === agent);

function allFilters(): Map<string, (row: Row) => boolean> {
  const ofAttempts = {
    "Agents differ": (row: Row) =>
      new Set(overview.agents.map((_, i) => rateOf(own(row, i))).filter((rate) => rate >= 0)).size > 1,
    "Never solved": ({ cells }: Row) => rateOf(cells) === 0,
    "All fail the same test": ({ isSuspect }: Row) => isSuspect === true,
    "Always solved": ({ cells }: Row) => rateOf(cells) === 1,
    "Left out": ({ cells }: Row) => cells.some(({ outcome }) => outcome === "excluded"),
  };
  const ofReadiness = { Ready: ofAttempts["Always solved"], "Not ready": ofAttempts["Never solved"] };
  return new Map([
    ...Object.entries(overview.isReadiness ? ofReadiness : ofAttempts),
    ["Flagged", ({ cells }) => cells.some(({ flagged }) => flagged)],
    ...(overview.scopes[0]?.failures ?? []).map(
      ({ category }) =>
        [category, ({ cells }: Row) => cells.some((cell) => cell.category === category)] as const,
    ),
  ]);
}

interface Column {
  readonly name: string;
  readonly key: (row: Row) => number | string;
  readonly cell: (row: Row) => HTMLElement;
}

function allColumns(): Column[] {
  const manyRepos = overview.scopes.some(({ repo }) => repo);
  const remark = ({ repo, tags = [] }: Row): string => [...(manyRepos ? [repo] : []), ...tags].join(" · ");
  const of = (name: string, agent: number): Column => ({
    name,
    key: (row) => rateOf(own(row, agent)),
    cell: (row) => h("td", {}, marks(own(row, agent))),
  });
  const solved: Column = {
    name: "Solved",
    key: ({ cells }) => rateOf(cells),
    cell: ({ cells }) =>
      h("td", {}, rateOf(cells) < 0 ? "-" : `${cells.filter(passed).length}/${counted(cells).length}`),
  };
  return [
    {
      name: "Task",
      key: ({ id }) => id,
      cell: (row) => h("th", { scope: "row" }, row.id, h("span", { class: "note" }, remark(row))),
    },
    ...(overview.isReadiness ? [] : [solved]),
    ...overview.agents.map(of),
    ...(overview.attempts.some(({ agent }) => agent < 0) ? [of("Result", -1)] : []),
  ];
}

/** Tasks down, agents across, and a link for each attempt. Only a page of rows is drawn at a time. */
export function grid(): { element: HTMLElement; draw: () => void; drawnAs: () => string | undefined } {
  const [filters, columns] = [allFilters(), allColumns()];
  const rows: Row[] = overview.tasks.map((task) => ({ ...task, cells: [] }));
  for (const cell of overview.attempts) rows[cell.task]?.cells.push(cell);
  let drawnAs: string | undefined;
  const change = (next: Partial<View>): void => {
    changeView(next);
    draw();
  };
  const headings = columns.map(({ name }, i) => {
    const onclick = (): void =>
      change({ sort: String(i), order: view.sort === String(i) && !view.order ? "down" : "" });
    return h("th", { scope: "col" }, h("button", { onclick }, name));
  });
  const [body, status] = [h("tbody"), h("span", { class: "note", role: "status" })];
  const showMore = (): void => {
    const shown = body.rows.length;
    draw(shown + 4 * PAGE);
    body.rows[shown]?.querySelector("a")?.focus();
  };
  const more = h("button", { class: "more", onclick: showMore }, "Show more");
  const search = h("input", {
    type: "search",
    placeholder: "task, repository or tag",
    oninput: () => change({ find: search.value }),
  });
  const menu = select("All tasks", [...filters.keys()], (show) => change({ show }));

  function isShown(row: Row): boolean {
    const { id, repo, tags = [] } = row;
    return (
      [repo, ""].includes(view.repo) &&
      [...tags, ""].includes(view.tag) &&
      [id, repo, ...tags].join("\n").toLowerCase().includes(view.find.trim().toLowerCase()) &&
      (filters.get(view.show)?.(row) ?? true)
    );
  }

  function draw(shown = PAGE): void {
    const [sorted, direction] = [view.sort ? columns[Number(view.sort)] : undefined, view.order ? -1 : 1];
    const order = new Intl.Collator(undefined, { numeric: true });
    const found = rows
      .filter(isShown)
      .map((row) => ({ row, key: sorted?.key(row) ?? 0 }))
      .sort(
        ({ key: a }, { key: b }) =>
          direction * (typeof a === "string" ? order.compare(a, String(b)) : a - Number(b)),
      );
    for (const [i, heading] of headings.entries())
      heading.ariaSort = columns[i] !== sorted ? null : direction > 0 ? "ascending" : "descending";
    body.replaceChildren(
      ...found.slice(0, shown).map(({ row }) =>
        h(
          "tr",
          {},
          columns.map(({ cell }) => cell(row)),
        ),
      ),
    );
    if (search.value !== view.find) search.value = view.find;
    menu.value = filters.has(view.show) ? view.show : "";
    status.textContent = `${Math.min(shown, found.length)} of ${found.length} tasks`;
    more.hidden = found.length <= shown;
    drawnAs = addressOf();
  }

  const outcomes = overview.isReadiness
    ? (["passed", "failed"] as const)
    : (["passed", "weak", "failed", "excluded"] as const);
  const legend = outcomes.map((outcome) =>
    h("span", {}, h("span", { class: `mark ${outcome}` }, OUTCOMES[outcome].sign), ` ${wordFor(outcome)}`),
  );
  const element = section(
    "Tasks",
    h("div", { class: "controls" }, labelled("Find", search), labelled("Show", menu), status),
    scroller("Tasks by agent", h("table", { class: "grid" }, h("thead", {}, h("tr", {}, headings)), body)),
    more,
    h("p", { class: "legend note" }, legend, h("span", {}, h("span", { class: "mark flagged" }), " flagged")),
  );
  return { element, draw: () => draw(), drawnAs: () => drawnAs };
}

export function marks(cells: readonly Cell[], current?: Cell): HTMLElement {
  const draw = (some: readonly Cell[]): HTMLElement[] => some.map((cell) => mark(cell, cell === current));
  const showAll = (): void => {
    const rest = draw(cells.slice(MOST_MARKS));
    more.replaceWith(...rest);
    rest[0]?.focus();
  };
  const more = h("button", { class: "more", onclick: showAll }, `+${cells.length - MOST_MARKS}`);
  return h("div", { class: "marks" }, draw(cells.slice(0, MOST_MARKS)), cells.length > MOST_MARKS && more);
}
