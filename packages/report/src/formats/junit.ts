import { plainText } from "@patchproof/text";
import type { Result } from "../records.js";
import type { Report } from "../report.js";
import { groupBy } from "../tally.js";
import { remarksOn } from "./text.js";

/** A suite for each agent and a case for each attempt. What is not the agent's fault is an error, and no failure. */
export function formatJUnit({ results, summary, warnings }: Report): string {
  const isError = ({ passed, blame }: Result): boolean =>
    !passed && blame !== "agent" && summary.kind === "execution";
  const missing = Math.max(0, summary.planned - results.length);
  const totals = (group: readonly Result[], skipped = 0): Attributes => {
    const errors = group.filter(isError).length;
    const failures = group.filter(({ passed }) => !passed).length - errors;
    const time = seconds(group.reduce((sum, { durationMs = 0 }) => sum + durationMs, 0));
    return { tests: group.length + skipped, failures, errors, skipped, time };
  };
  const suites = [...groupBy(results, ({ agent }) => agent ?? summary.kind)].flatMap(([name, group]) => [
    `  <testsuite${attributes({ name, ...totals(group) })}>`,
    ...group.flatMap((result) => testCase(result, name, isError(result) ? "error" : "failure")),
    "  </testsuite>",
  ]);
  const rest = [
    `  <testsuite${attributes({ name: "run", ...totals([], Math.sign(missing)) })}>`,
    ...(missing > 0
      ? [
          `    <testcase classname="run" name="attempts not done"><skipped message="${missing} of ${summary.planned}"/></testcase>`,
        ]
      : []),
    `    <system-err>${escape(warnings.join("\n"))}</system-err>`,
    "  </testsuite>",
  ];
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes({ name: "patchproof", ...totals(results, Math.sign(missing)) })}>`,
    ...suites,
    ...(missing > 0 || warnings.length > 0 ? rest : []),
    "</testsuites>\n",
  ].join("\n");
}

function testCase(result: Result, classname: string, tag: string): string[] {
  const { taskId, trial, durationMs, reason, category } = result;
  const name = trial === null || trial === 1 ? taskId : `${taskId} #${trial}`;
  const text = escape([reason, ...remarksOn(result)].join("\n"));
  return [
    `    <testcase${attributes({ classname, name, time: durationMs === undefined ? undefined : seconds(durationMs) })}>`,
    category === null
      ? `      <system-out>${text}</system-out>`
      : `      <${tag}${attributes({ type: category, message: reason.split("\n")[0] })}>${text}</${tag}>`,
    "    </testcase>",
  ];
}

type Attributes = Record<string, string | number | undefined>;

function attributes(values: Attributes): string {
  return Object.entries(values)
    .map(([name, value]) => (value === undefined ? "" : ` ${name}="${escape(String(value))}"`))
    .join("");
}

const seconds = (ms: number): string => (ms / 1000).toFixed(3);
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** XML has no way to write the characters that become U+FFFD here. */
function escape(text: string): string {
  return plainText(text).replace(
    /[&<>"\ufffe\uffff\p{Cs}]/gu,
    (character) => ENTITIES[character] ?? "\ufffd",
  );
}
