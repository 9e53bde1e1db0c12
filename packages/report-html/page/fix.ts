import type { AttemptData, FixData, Listing, TaskData } from "../src/model.js";
import { promptSection, testsAndTime } from "./attempt.js";
import { diff } from "./diff.js";
import { capitalised, factList, h, OUTCOMES, read, section, warningList } from "./dom.js";
import { transcriptSection } from "./transcript.js";

export function fixView(fix: FixData): HTMLElement {
  const { subject, started, repaired, checks, forgeChecks, warnings } = fix;
  return h(
    "main",
    {},
    h(
      "header",
      {},
      h("p", { class: "brand" }, "patchproof fix"),
      h("h1", {}, subject),
      h("p", { class: "note" }, started),
    ),
    verdict(fix),
    delivery(fix.delivery),
    repaired.shown.length > 0 &&
      section(
        "Repaired",
        h(
          "ul",
          {},
          repaired.shown.map((name) => h("li", {}, name)),
        ),
        more(repaired),
      ),
    h("div", { class: "pair" }, checkTable("Checks", checks), checkTable("The forge's checks", forgeChecks)),
    warningList(warnings),
    work(),
  );
}

function verdict({ outcome, status, gaps, reason, failure, flags, hint, facts }: FixData): HTMLElement {
  return h(
    "section",
    {},
    h(
      "h2",
      {},
      h("span", { class: `mark ${outcome}`, "aria-hidden": true }, OUTCOMES[outcome].sign),
      ` ${capitalised(status)}`,
      gaps && h("span", { class: "gap" }, ` (${gaps})`),
    ),
    [reason, failure].map((text) => text && h("p", { class: "reason" }, text)),
    [...flags.map((detail) => `Flag: ${detail}`), ...(hint ? [`Hint: ${hint}`] : [])].map((text) =>
      h("p", { class: "remark" }, text),
    ),
    factList(facts),
  );
}

function delivery({ reason, approval, commit, pullRequest, link }: FixData["delivery"]): HTMLElement {
  const facts = Object.entries({
    Commit: commit && h("code", {}, commit),
    "Pull request": link ? h("a", { href: link, rel: "noreferrer" }, link) : pullRequest,
    Approval: approval,
  }).flatMap(([name, value]) => (value ? [[name, value] as const] : []));
  return section("Delivery", h("p", { class: "reason" }, reason), facts.length > 0 && factList(facts));
}

function checkTable(title: string, checks: FixData["checks"]): HTMLElement | false {
  const rows = checks.shown.map(({ name, outcome, detail }) =>
    h("tr", {}, h("th", { scope: "row" }, name), h("td", {}, outcome, detail && h("pre", {}, detail))),
  );
  return (
    rows.length > 0 && section(title, h("table", { class: "checks" }, h("tbody", {}, rows)), more(checks))
  );
}

function more({ more: count }: Listing<unknown>): HTMLElement | false {
  return count > 0 && h("p", { class: "note" }, `${count} more are in fix.json, in the run folder.`);
}

/** A fix that started no agent has no attempt. */
function work(): HTMLElement[] {
  const attempt = read("attempt-0") as AttemptData | null;
  if (!attempt) return [];
  const { prompt } = read("task-0") as TaskData;
  return [
    section("Changes", diff("The patch", attempt.patch, attempt.withheld ?? "No change.")),
    testsAndTime(attempt),
    promptSection(prompt),
    transcriptSection(attempt),
  ];
}
