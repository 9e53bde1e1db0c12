// What a report says besides its leaderboard, worded once for every format.
import { plural } from "@patchproof/text";
import type { Comparison } from "../compare.js";
import type { Measure, Measures } from "../measures.js";
import type { Result } from "../records.js";
import type { Summary } from "../report.js";
import { ranked, type Tally } from "../tally.js";
import { nameOfVariant } from "../variants.js";
import { amount, duration, money, percent } from "./figures.js";
import type { Table } from "./words.js";

/** A titled table. One with no rows is not to be shown. */
export interface Finding {
  readonly title: string;
  readonly table: Table;
  /** How many columns, from the first, hold names or other text from outside. */
  readonly named: number;
  readonly note?: string;
}

export function findingsIn(summary: Summary): Finding[] {
  return [
    ...suspectTables(summary),
    variantTable(summary),
    tagTable(summary),
    footprintTable(summary),
  ].filter(({ table }) => table.length > 1);
}

const rate = (tally: Tally | undefined): string => percent(tally?.passRate);

function suspectTables({ suspects, byAgent }: Summary): Finding[] {
  if (!suspects) return [];
  const without = new Map(Object.entries(suspects.byAgentWithout));
  return [
    {
      title: "Tasks that every agent fails on the same test",
      table: [["Task", "Tests"], ...suspects.tasks.map(({ taskId, tests }) => [taskId, tests.join("; ")])],
      named: 2,
      note: "Such a task may be hard, or its test may demand what its prompt does not say. `patchproof audit --agent NAME` looks into that.",
    },
    {
      title: `With and without ${suspects.tasks.length === 1 ? "that task" : `those ${suspects.tasks.length} tasks`}`,
      table: [
        ["Agent", "With", "Without"],
        ...ranked(byAgent).map(([name, own]) => [name, rate(own), rate(without.get(name))]),
      ],
      named: 1,
    },
  ];
}

function variantTable({ variants = [] }: Summary): Finding {
  const rows = variants.map(({ inForce, unknown, attempts, uses, ...variant }) => [
    variant.agent,
    nameOfVariant(variant),
    unknown === attempts ? "not known" : `${inForce}/${attempts}`,
    uses === undefined ? "-" : String(uses),
  ]);
  return {
    title: "What each agent was given",
    table: [["Agent", "Variant", "In force", "Uses"], ...rows],
    named: 2,
  };
}

function tagTable({ byTag = {}, byAgent, kind }: Summary): Finding {
  const agents = ranked(byAgent).map(([name]) => name);
  const rows = Object.entries(kind === "readiness" ? {} : byTag).map(([tag, own]) => {
    const tallies = new Map(Object.entries(own.byAgent));
    return [tag, String(own.tasks), ...agents.map((name) => rate(tallies.get(name)))];
  });
  return { title: "By tag", table: [["Tag", "Tasks", ...agents], ...rows], named: 1 };
}

function footprintTable({ byAgent }: Summary): Finding {
  const rows = ranked(byAgent).flatMap(([name, { footprint, passed }]) => {
    if (!footprint) return [];
    const { files, lines, timesReference: times, beyond } = footprint;
    return [
      [
        name,
        amount(files),
        amount(lines),
        ...(times === null ? ["-", "-"] : [`${amount(times)}×`, `${beyond}/${passed}`]),
      ],
    ];
  });
  return {
    title: "The size of a patch that passed, without its tests",
    table: [["Agent", "Files", "Lines", "Against the reference", "Touch other files"], ...rows],
    named: 1,
  };
}

/** One patch's size, and what its agent was given. */
export function factsOfAttempt({ footprint, agentRun }: Result): { footprint?: string; variants: string[] } {
  const size = ({ files, lines }: { files: number; lines: number }): string =>
    `${plural(lines, "line")} in ${plural(files, "file")}`;
  const { reference, beyond } = footprint ?? {};
  const more = beyond && beyond.files > beyond.paths.length ? ", …" : "";
  return {
    footprint:
      footprint &&
      [
        size(footprint),
        reference && `the reference has ${size(reference)}`,
        beyond?.files && `${size(beyond)} that the reference leaves alone: ${beyond.paths.join(", ")}${more}`,
      ]
        .filter(Boolean)
        .join("; "),
    variants: (agentRun?.variants ?? []).map(({ inForce, uses, detail, ...variant }) => {
      const state = inForce === null ? "not known to be in force" : inForce ? "in force" : "not in force";
      return `${nameOfVariant(variant)}: ${state}${uses === undefined ? "" : `, ${plural(uses, "use")}`}${detail ? `, since ${detail}` : ""}`;
    }),
  };
}

const MEASURES: Record<keyof Measures, [string, (value: number) => string]> = {
  cost: ["Cost", money],
  time: ["Time", duration],
  tokens: ["Tokens", amount],
  patchLines: ["Patch lines", amount],
};

export function measureTable({ first, second, measures = {} }: Comparison["pairs"][number]): Table {
  const times = (ratio: number): string => String(Number(ratio.toPrecision(2)));
  const rows = (Object.entries(measures) as [keyof Measures, Measure][]).map(
    ([name, { ratio, interval, ...each }]) => {
      const [title, show] = MEASURES[name];
      const range = interval ? `${times(interval.low)}-${times(interval.high)}` : "-";
      return [
        title,
        show(each.first),
        show(each.second),
        ratio === null ? "-" : `${times(ratio)}×`,
        range,
        String(each.tasks),
      ];
    },
  );
  return [["Per attempt", first.label, second.label, "Ratio", "95% range", "Tasks"], ...rows];
}
