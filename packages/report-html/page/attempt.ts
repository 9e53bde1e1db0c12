import type { AttemptData, Cell, TaskData } from "../src/model.js";
import { diff } from "./diff.js";
import { capitalised, factList, h, namesOf, OUTCOMES, overview, read, section, wordFor } from "./dom.js";
import { marks } from "./grid.js";
import { readAttempt } from "./packs.js";
import { transcriptSection } from "./transcript.js";
import { addressOf } from "./view.js";

export function attemptView(cell: Cell): HTMLElement[] {
  const attempt = readAttempt(overview.attempts.indexOf(cell));
  const [taskId, agent, trial] = namesOf(cell);
  const header = h(
    "header",
    {},
    h("a", { href: addressOf() }, "← All results"),
    h("h1", { tabindex: -1 }, taskId),
    cell.agent >= 0 && h("p", { class: "note" }, `${agent} · trial ${trial}`),
  );
  return [
    header,
    verdict(cell, attempt),
    ...(cell.agent < 0 ? [] : work(attempt, read(`task-${cell.task}`) as TaskData)),
  ];
}

function verdict(cell: Cell, { result, facts, given }: AttemptData): HTMLElement {
  const siblings = overview.attempts.filter((other) => other.task === cell.task);
  return h(
    "section",
    {},
    h(
      "h2",
      {},
      h("span", { class: `mark ${cell.outcome}`, "aria-hidden": true }, OUTCOMES[cell.outcome].sign),
      ` ${capitalised(wordFor(cell.outcome))}`,
      cell.category && h("span", { class: "note" }, ` ${cell.category}, blame: ${result.blame ?? ""}`),
    ),
    h("p", { class: "reason" }, result.reason),
    [
      ...result.checks.map((text) => `Check: ${text}`),
      ...result.flags.map(({ detail }) => `Flag: ${detail}`),
      ...(result.hint ? [`Hint: ${result.hint}`] : []),
    ].map((text) => h("p", { class: "remark" }, text)),
    factList(facts),
    given.length > 0 &&
      h(
        "ul",
        { class: "note" },
        given.map((text) => h("li", {}, text)),
      ),
    overview.agents.length > 0 &&
      h(
        "nav",
        { "aria-label": "Attempts at this task" },
        overview.agents.map((name, i) =>
          h(
            "div",
            {},
            h("span", { class: "note" }, name),
            marks(
              siblings.filter((other) => other.agent === i),
              cell,
            ),
          ),
        ),
      ),
  );
}

function work(attempt: AttemptData, task: TaskData): HTMLElement[] {
  const { result, patch, footprint, withheld, prompt, agentRan } = attempt;
  const { review } = result;
  return [
    promptSection(prompt ?? task.prompt, task.promptBy),
    section(
      "Changes",
      footprint && h("p", { class: "note" }, `Without tests, it has ${footprint}.`),
      h(
        "div",
        { class: "pair" },
        diff(
          "This attempt",
          patch,
          withheld ?? (agentRan ? "No change." : "No agent was started."),
          task.reference,
        ),
        diff("The reference", task.reference, agentRan ? "The task has none." : "None was stored.", patch),
      ),
    ),
    ...(review
      ? [
          section(
            "Review",
            h(
              "p",
              { class: "note" },
              `This is advice, model-written by ${review.by}. It has no bearing on the verdict.`,
            ),
            h("p", { class: "reason" }, review.text),
          ),
        ]
      : []),
    testsAndTime(attempt),
    transcriptSection(attempt),
  ];
}

export function promptSection(prompt: string | undefined, writer?: string): HTMLElement {
  return section(
    "Prompt",
    writer && h("p", { class: "note" }, `Model-written by ${writer}.`),
    h("pre", { tabindex: 0 }, prompt ?? "No agent was given one."),
  );
}

export function testsAndTime({ result, phases }: AttemptData): HTMLElement {
  return h(
    "div",
    { class: "pair" },
    section("Tests", tests(result.tests)),
    section("Time", timeline(phases)),
  );
}

function tests(found: AttemptData["result"]["tests"]): HTMLElement[] {
  if (!found) return [h("p", { class: "note" }, "No test was run.")];
  const groups = {
    "Fail to pass": found.failToPass,
    "Not run to pass": found.notRunToPass,
    "Pass to pass": found.passToPass,
  };
  return [
    h(
      "dl",
      {},
      Object.entries(groups).map(
        ([name, { passed, total }]) =>
          total > 0 && h("div", {}, h("dt", {}, name), h("dd", {}, `${passed} of ${total}`)),
      ),
    ),
    ...found.failures.map(({ id, status, message }, i) =>
      h(
        "details",
        { open: i === 0 },
        h("summary", {}, `${status.replace("_", " ")}: `, h("code", {}, id)),
        message && h("pre", {}, message),
      ),
    ),
  ];
}

function timeline(phases: AttemptData["phases"]): HTMLElement {
  if (phases.length === 0) return h("p", { class: "note" }, "Nothing was started.");
  const whole = Math.max(1, ...phases.map(({ atMs, durationMs }) => atMs + durationMs)) / 100;
  const rows = phases.map(({ name, atMs, durationMs, took }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      h(
        "td",
        { class: "range" },
        h(
          "div",
          { class: "track", "aria-hidden": true },
          h("span", { class: "span solid", style: `left:${atMs / whole}%;width:${durationMs / whole}%` }),
        ),
      ),
      h("td", {}, took),
    ),
  );
  return h("table", { class: "phases" }, h("tbody", {}, rows));
}
