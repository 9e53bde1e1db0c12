import { plainText, plural } from "@patchproof/text";
import { CATEGORIES } from "@patchproof/verdict";
import type { Comparison } from "../compare.js";
import type { Result } from "../records.js";
import type { Summary } from "../report.js";
import { barelyRan, ranked, type Tally } from "../tally.js";
import { duration, money, percent, percentRange } from "./figures.js";

const MOST_CHARACTERS = 400;

export function oneLine(text: string): string {
  return plainText(text).replace(/[\n\u2028\u2029]/g, " ");
}

/** One line, cut where it is long. */
export function shortened(text: string): string {
  const line = oneLine(text);
  return line.length > MOST_CHARACTERS ? `${line.slice(0, MOST_CHARACTERS)} [cut]` : line;
}

/** A stored state, such as `not_run`, as words. */
export function spaced(state: string): string {
  return state.replaceAll("_", " ");
}

/** What `show` takes. */
export function attemptName({ taskId, agent, trial }: Result): string {
  return [taskId, agent, trial].filter((part) => part !== null).join("/");
}

/** How many probes ran on a patch, and why any are missing. Undefined where they were off or not reached. */
export function describeProbes({ probes }: Pick<Result, "probes">): string | undefined {
  if (!probes) return undefined;
  const { twins, neighbours, note } = probes;
  const ran = [twins > 0 && plural(twins, "twin"), neighbours > 0 && plural(neighbours, "neighbour")].filter(
    Boolean,
  );
  return [ran.length > 0 && `${ran.join(" and ")} ran`, note].filter(Boolean).join("; ");
}

/** A text for each check that failed, was set aside or was not run. */
export function describeChecks({ checks = [] }: Pick<Result, "checks">): string[] {
  return checks
    .filter(({ status }) => status !== "passed" && status !== "repaired")
    .map(({ name, status, detail }) => `${name}: ${spaced(status)}${detail ? `: ${detail}` : ""}`);
}

export function meaningOf(category: string): string {
  return Object.entries(CATEGORIES).find(([name]) => name === category)?.[1] ?? "";
}

/** A heading and the agents' rows. Each row has the agent's name first. */
export type Table = [head: string[], ...rows: string[][]];

export function hasFlaggedPasses(byAgent: Summary["byAgent"]): boolean {
  return Object.values(byAgent).some(({ flaggedPasses }) => flaggedPasses);
}

export function rateTable(byAgent: Summary["byAgent"], withFlagged = hasFlaggedPasses(byAgent)): Table {
  const agents = ranked(byAgent);
  const k = Math.max(...agents.map(([, { passInK }]) => passInK.at(-1)?.k ?? 0));
  return [
    [
      "Agent",
      "Rate",
      "95% range",
      "Passed",
      ...(withFlagged ? ["Flagged"] : []),
      "Weak",
      "Left out",
      ...(k > 1 ? [`pass@${k}`, `pass^${k}`] : []),
    ],
    ...agents.map(
      ([agent, { passRate, interval, passed, total, excluded, weakPasses, flaggedPasses = 0, passInK }]) => {
        const most = passInK.at(-1);
        const repeated = most?.overAll ?? most;
        return [
          ...[agent, percent(passRate), percentRange(interval)],
          ...[
            `${passed}/${total - excluded}`,
            ...(withFlagged ? [String(flaggedPasses)] : []),
            String(weakPasses),
            String(excluded),
          ],
          ...(k > 1 ? [percent(repeated?.any), percent(repeated?.all)] : []),
        ];
      },
    ),
  ];
}

/** What has to be known to read the rates rightly. */
export function rateNotes({ byAgent, modelWrittenPrompts }: Summary): string[] {
  const agents = ranked(byAgent);
  const k = Math.max(...agents.map(([, { passInK }]) => passInK.at(-1)?.k ?? 0));
  const isShort = ([, { passInK }]: [string, Tally]): boolean =>
    passInK.slice(-1).some((most) => most.k < k || most.overAll);
  return [
    ...agents
      .filter(([, own]) => barelyRan(own, byAgent))
      .map(
        ([name, { tasks }]) =>
          `${name} is not ranked, since its attempts count in only ${plural(tasks, "task")}.`,
      ),
    ...(agents.some(isShort)
      ? [`In pass@${k} and pass^${k}, a task with fewer attempts that count enters with those that it has.`]
      : []),
    ...(modelWrittenPrompts
      ? [`The prompt is model-written in ${plural(modelWrittenPrompts, "task")}.`]
      : []),
  ];
}

export function spendingTable(byAgent: Summary["byAgent"]): { table: Table; notes: string[] } {
  const agents = ranked(byAgent);
  const rows = agents.map(([agent, { cost, time }]) => {
    const price = (usd: number | null): string =>
      usd === null ? "unknown" : `${cost.estimated ? "~" : ""}${money(usd)}${cost.unknown > 0 ? "*" : ""}`;
    const solved = (
      { perAttempt, perSolved }: Tally["time"],
      show: (amount: number | null) => string,
    ): string => (perAttempt !== null && perSolved === null ? "-" : show(perSolved));
    return [
      agent,
      price(cost.perAttempt),
      solved(cost, price),
      duration(time.perAttempt),
      solved(time, duration),
    ];
  });
  const notes = [
    ...(agents.some(([, { cost }]) => cost.estimated) ? ["~ is estimated from tokens and prices."] : []),
    ...agents
      .filter(([, { cost }]) => cost.total !== null && cost.unknown > 0)
      .map(
        ([agent, { cost }]) => `* leaves out ${cost.unknown} of ${agent}'s attempts, whose cost is unknown.`,
      ),
    ...agents.flatMap(([agent, { cost }]) =>
      cost.leftOut ? [`${agent} also spent ${money(cost.leftOut)} on attempts that are left out.`] : [],
    ),
  ];
  return { table: [["Agent", "Cost/attempt", "Cost/solved", "Time/attempt", "Time/solved"], ...rows], notes };
}

export function conclusion({ kind, passed, planned, total, ending, majorityPassed }: Summary): string {
  const counts =
    kind === "readiness" ? `${passed} of ${planned} tasks ready` : `${passed} of ${planned} attempts passed`;
  const missing =
    total < planned ? ` The run is ${ending.replace("_", " ")}, with ${planned - total} not done.` : "";
  return `${counts}: ${majorityPassed ? "a strict majority" : "no strict majority"}.${missing}`;
}

/** The figures behind a pair's conclusion. */
export function evidenceFor(pair: Comparison["pairs"][number], pairs: number): string {
  const { first, second, difference, interval, tasks, adjustedPValue: p } = pair;
  if (difference === null || !interval) return "";
  const sign = difference < 0 || (difference === 0 && pair.better === "first") ? -1 : 1;
  const [ahead, behind] = sign > 0 ? [second, first] : [first, second];
  const [low, high] = [interval.low, interval.high]
    .map((end) => Math.round(sign * end * 100) + 0)
    .sort((a, b) => a - b);
  const aside = [first, second].flatMap(({ label, excluded, weakPasses, flaggedPasses }) => [
    ...(excluded > 0 ? [` Left out for ${label}: ${excluded}.`] : []),
    ...(weakPasses > 0 ? [` On weaker evidence for ${label}: ${weakPasses}.`] : []),
    ...(flaggedPasses ? [` Flagged by probes for ${label}: ${flaggedPasses}.`] : []),
  ]);
  return (
    `On ${plural(tasks, "shared task")}, ${ahead.label} has ${percent(ahead.passRate)} and ${behind.label} ${percent(behind.passRate)}: ` +
    `a gap of ${Math.round(Math.abs(difference) * 100)} points (95% range ${low ?? 0} to ${high ?? 0}), ` +
    `p ${p < 0.001 ? "< 0.001" : `= ${p.toFixed(3)}`}${pairs > 1 ? `, corrected for ${pairs} pairs` : ""}.${aside.join("")}`
  );
}

/** What follows a pair's decision. Where one is better, the conclusion would only repeat that. */
export function groundsFor(pair: Comparison["pairs"][number], pairs: number): string[] {
  if (!pair.decision) return [];
  return [pair.better ? [] : pair.conclusion, evidenceFor(pair, pairs), pair.decision.advice ?? []].flat();
}

export function flippedTable({ first, second, flipped }: Comparison["pairs"][number]): Table {
  return [
    ["Flipped task", first.label, second.label],
    ...flipped.map((task) => [
      task.taskId,
      ...[task.first, task.second].map(({ passed, of }) => `${passed}/${of}`),
    ]),
  ];
}
