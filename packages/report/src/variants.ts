import { plural } from "@patchproof/text";
import { z } from "zod";
import type { Result } from "./records.js";
import { sum } from "./statistics/normal.js";
import { counts, groupBy } from "./tally.js";

export const variantTallySchema = z.object({
  agent: z.string(),
  kind: z.string(),
  name: z.string(),
  attempts: z.int().describe("Those that count, and have a record of it."),
  inForce: z.int(),
  unknown: z.int().describe("Attempts in which nothing showed it either way."),
  uses: z.int().optional(),
  detail: z
    .string()
    .optional()
    .describe("Why it was not in force, or not known to be, in the first such attempt."),
});

export type VariantTally = z.infer<typeof variantTallySchema>;

interface AgentResults {
  readonly label: string;
  readonly results: readonly Result[];
}

export function tallyVariants(agents: readonly AgentResults[]): VariantTally[] {
  return agents.flatMap(({ label, results }) => {
    const all = results.filter(counts).flatMap(({ agentRun }) => agentRun?.variants ?? []);
    return [...groupBy(all, ({ kind, name }) => `${kind} ${name}`).values()].flatMap((seen) =>
      seen.slice(0, 1).map(({ kind, name }) => ({
        agent: label,
        kind,
        name,
        attempts: seen.length,
        inForce: seen.filter(({ inForce }) => inForce).length,
        unknown: seen.filter(({ inForce }) => inForce === null).length,
        ...(seen.some(({ uses }) => uses !== undefined) && { uses: sum(seen.map(({ uses = 0 }) => uses)) }),
        detail: seen.find(({ detail }) => detail)?.detail,
      })),
    );
  });
}

const KINDS: Partial<Record<string, string>> = { mcp_server: "MCP server", removed_file: "removal of" };

export function nameOfVariant({ kind, name }: Pick<VariantTally, "kind" | "name">): string {
  return `${KINDS[kind] ?? kind} ${name}`;
}

/** A warning for each variant that never took effect. */
export function idleVariants(agents: readonly AgentResults[]): string[] {
  const all = tallyVariants(agents);
  // To go without a file that another agent is given is the control of that experiment.
  const given = new Set(all.filter(({ kind }) => kind === "file").map(({ name }) => name));
  return all
    .filter(
      ({ kind, inForce, unknown, attempts }) =>
        inForce === 0 && (unknown < attempts || kind === "mcp_server"),
    )
    .filter(({ kind, name }) => kind !== "removed_file" || !given.has(name))
    .map(
      (variant) =>
        `For ${variant.agent}, the ${nameOfVariant(variant)} ${variant.unknown < variant.attempts ? "never took" : "was never seen to take"} effect in ${plural(variant.attempts, "attempt")}, so a comparison says nothing about it: ${variant.detail ?? "no reason is known"}.`,
    );
}
