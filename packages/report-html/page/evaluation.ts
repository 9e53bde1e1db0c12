import type { Cell } from "../src/model.js";
import { attemptView } from "./attempt.js";
import { costPlot } from "./cost-plot.js";
import {
  figureTable,
  h,
  labelled,
  linkTo,
  namesOf,
  overview,
  section,
  select,
  titleOf,
  warningList,
} from "./dom.js";
import { grid } from "./grid.js";
import { failures, gaps, leaderboard } from "./leaderboard.js";
import { addressOf, changeView, currentScope, readView, type View, view } from "./view.js";

/** Fills the page, and follows its links from then on. */
export function showEvaluation(): void {
  const [notice, heading, figures, tasks] = [h("div", { role: "alert" }), h("div"), h("div"), grid()];
  const choose = (next: Partial<View>): void => {
    changeView({ repo: "", tag: "", ...next });
    draw();
  };
  const menus = (["repo", "tag"] as const).flatMap((key) => {
    const names = overview.scopes.flatMap((scope) => scope[key] ?? []);
    return names.length > 0 ? [{ key, menu: select("All", names, (name) => choose({ [key]: name })) }] : [];
  });
  const home = h(
    "div",
    {},
    h("header", {}, h("p", { class: "brand" }, `patchproof · ${overview.title}`), heading),
    overview.alerts.map((text) => h("p", { class: "remark alert" }, text)),
    h(
      "div",
      { class: "controls" },
      menus.map(({ key, menu }) => labelled(key === "repo" ? "Repository" : "Tag", menu)),
    ),
    figures,
    warningList(overview.warnings),
    tasks.element,
  );
  const detail = h("div");
  document.body.prepend(h("main", {}, notice, home, detail));

  function draw(): void {
    const scope = currentScope();
    if (!scope) return;
    const { lead, standings } = scope;
    for (const { key, menu } of menus) menu.value = view[key];
    heading.replaceChildren(
      h("h1", { class: "decision", tabindex: -1 }, lead.decision),
      h("p", {}, lead.advice),
      h("p", { class: "note" }, lead.facts.join(" · ")),
    );
    figures.replaceChildren(
      h(
        "div",
        {},
        standings.length > 0 && leaderboard(scope),
        scope.gaps.length > 0 && gaps(scope),
        h("div", { class: "pair" }, standings.length > 0 && costPlot(standings), failures(scope)),
        scope.findings.map(({ title, table, named, note }) =>
          section(title, figureTable(title, table, named), note && h("p", { class: "note" }, note)),
        ),
      ),
    );
    tasks.draw();
  }

  /** The overview is only hidden, so that its place and focus are there on the way back. */
  let left: { focus: Element | null; top: number } | undefined;
  let open: Cell | undefined;
  let isFirst = true;

  function route(): void {
    const given = new URLSearchParams(location.hash.slice(1));
    const [task, agent, trial] = [given.get("task"), given.get("agent"), given.get("trial")];
    const cell = task === null ? undefined : findAttempt([task, agent, trial]);
    // A link in the page names only the attempt.
    if (!cell || isFirst) Object.assign(view, readView());
    const lost = [
      task !== null && !cell && [task, agent, trial].filter(Boolean).join(", "),
      !currentScope() && (view.repo || view.tag),
    ].find(Boolean);
    if (!currentScope()) Object.assign(view, { repo: "", tag: "" });
    notice.replaceChildren(
      lost ? h("p", { class: "remark" }, `This run has nothing under "${lost}", which the link names.`) : "",
    );
    if (cell)
      history.replaceState(
        null,
        "",
        addressOf(Object.fromEntries(new URLSearchParams(linkTo(cell).slice(1)))),
      );
    if (tasks.drawnAs() !== addressOf()) draw();
    if (cell && !home.hidden) left = { focus: document.activeElement, top: scrollY };
    isFirst = false;

    home.hidden = cell !== undefined;
    detail.replaceChildren(...(cell ? attemptView(cell) : []));
    document.title = `${cell ? titleOf(cell) : overview.title} · patchproof`;
    if (cell || lost) scrollTo(0, 0);
    if (cell) detail.querySelector("h1")?.focus({ preventScroll: true });
    else if (open) comeBack(open);
    open = cell;
  }

  function comeBack(from: Cell): void {
    const { focus, top = 0 } = left ?? {};
    scrollTo(0, top);
    if (focus instanceof HTMLElement && focus.isConnected && focus !== document.body)
      focus.focus({ preventScroll: true });
    else
      (
        [...home.querySelectorAll("a")].find(({ hash }) => hash === linkTo(from)) ?? home.querySelector("h1")
      )?.focus();
  }

  history.scrollRestoration = "manual";
  addEventListener("hashchange", route);
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && home.hidden) location.hash = addressOf();
  });
  route();
}

/** A link that names no agent or no trial leads to the first. */
function findAttempt(wanted: readonly (string | null)[]): Cell | undefined {
  return overview.attempts.find((cell) => namesOf(cell).every((name, i) => (wanted[i] ?? name) === name));
}
