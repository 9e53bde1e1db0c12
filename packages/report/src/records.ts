import { type Verdict, verdictSchema } from "@patchproof/verdict";
import { z } from "zod";

export const RUN_VERSION = 1;

export const ENDINGS = ["completed", "interrupted", "paused", "over_budget"] as const;

const mode = z.enum(["paused", "dry_run", "live"]);

const tally = z.object({ passed: z.int(), total: z.int() });

const size = z.object({ files: z.int(), lines: z.int().describe("Added and removed.") });

/** The driver's result. */
export const agentRunSchema = z.object({
  driver: z.string(),
  stopReason: z.string(),
  summary: z.string(),
  programVersion: z.string().optional(),
  model: z.string().optional(),
  home: z.string().optional(),
  network: z.string().optional(),
  refusedHosts: z.array(z.string()).optional(),
  /** What the agent was given or denied, such as a skill, and whether that took effect. Null where nothing showed it. */
  variants: z
    .array(
      z.object({
        kind: z.string(),
        name: z.string(),
        inForce: z.boolean().nullable(),
        uses: z.int().optional(),
        detail: z.string().optional(),
      }),
    )
    .optional(),
  /** Fresh starts after a provider's failure. Tokens and cost cover them all. */
  retries: z.int().optional(),
  rounds: z.int().optional(),
  turns: z.number().optional(),
  /** The time in which the agent itself worked. */
  durationMs: z.number().optional(),
  tokens: z.object({ input: z.number(), cached: z.number(), output: z.number() }).optional(),
  cost: z.object({ usd: z.number(), estimated: z.boolean() }).optional(),
});

const detailsSchema = z.object({
  taskId: z.string(),
  repo: z.string(),
  /** Null in a readiness result and when there was no agent to run, as is `trial`. */
  agent: z.string().nullable(),
  trial: z.int().nullable(),
  mode,
  changedFiles: z.array(z.string()),
  /** The size of the patch without its tests. `beyond` is its part in files that the reference leaves alone. */
  footprint: size
    .extend({ reference: size.optional(), beyond: size.extend({ paths: z.array(z.string()) }).optional() })
    .optional(),
  /** A model's advice on the patch. It has no bearing on the verdict. */
  review: z.object({ by: z.string(), text: z.string(), usd: z.number().optional() }).optional(),
  /** What a person should look at, whatever the verdict. */
  flags: z.array(z.object({ kind: z.string(), detail: z.string() })),
  /** Whether the agent, the build and the tests ran in the sandbox. Absent where none of them ran. */
  confined: z.boolean().optional(),
  /** The image that they ran in, with the container executor. */
  image: z.object({ name: z.string(), digest: z.string() }).optional(),
  base: z.string().optional(),
  /** Stands for the task's commits, prompt and commands, so that two runs can be told to have the same task. */
  taskFingerprint: z.string().optional(),
  stack: z.object({ name: z.string(), evidence: z.array(z.string()) }).optional(),
  /** In a readiness result: what the tests need, and how things stand with each on the machine. */
  needs: z
    .array(
      z.object({
        kind: z.string(),
        need: z.string(),
        evidence: z.string(),
        state: z.enum(["met", "providable", "missing"]),
        detail: z.string().optional(),
      }),
    )
    .optional(),
  /** All the others are weaker than `per_test`. */
  evidence: z.enum(["per_test", "no_regression", "exit_code"]).optional(),
  /** True when `exit_code` stands for the reward of a Harbor task's own verifier. */
  byVerifier: z.boolean().optional(),
  tests: z
    .object({
      failToPass: tally,
      notRunToPass: tally,
      passToPass: tally,
      /** The required tests that were not seen to pass, and errors outside any test. At most 50. */
      failures: z.array(z.object({ id: z.string(), status: z.string(), message: z.string().optional() })),
    })
    .optional(),
  /** How many probes questioned a patch that passed its tests. `note` says why any are missing. Absent where they were off. */
  probes: z.object({ twins: z.int(), neighbours: z.int(), note: z.string().optional() }).optional(),
  /**
   * What is checked besides tests, such as lint. `repaired` was red without the patch. `detail` says what failed, or
   * why a check was set aside or not run.
   */
  checks: z
    .array(
      z.object({
        name: z.string(),
        status: z.enum(["passed", "repaired", "failed", "set_aside", "not_run"]),
        detail: z.string().optional(),
      }),
    )
    .optional(),
  agentRun: agentRunSchema.optional(),
  /** Where it ran, if through a queue. `baseline` is in words, and the same wherever the same tests count. */
  worker: z.object({ name: z.string(), toolchain: z.string(), baseline: z.string().optional() }).optional(),
  /** Stands for the task's and the agent's settings, so that a resumed run can tell what changed. */
  fingerprint: z.string().optional(),
  durationMs: z.number().optional(),
  /** The attempt's folder, inside the run folder. */
  folder: z
    .string()
    .regex(/^[\w+][\w+.-]*(\/[\w+][\w+.-]*)*$/)
    .optional(),
});

const [passedSchema, failedSchema] = verdictSchema.options;

/** Each verdict is one flat object, since zod takes several times as long over an intersection. */
export const resultSchema: z.ZodType<z.infer<typeof detailsSchema> & Verdict> = z.discriminatedUnion(
  "passed",
  [detailsSchema.extend(passedSchema.shape), detailsSchema.extend(failedSchema.shape)],
);

/** Whether a pass rests on weaker evidence. */
export function isWeak({ evidence = "per_test", flags }: Result): boolean {
  return evidence !== "per_test" || flags.some(({ kind }) => kind === "many_set_aside");
}

/** The flags with which probes doubt a pass. */
export function doubtsOf({ passed, flags }: Result): Result["flags"] {
  const kinds = ["special_cased", "test_aware", "differs_from_reference", "probes_not_run"];
  return passed ? flags.filter(({ kind }) => kinds.includes(kind)) : [];
}

export const runInfoSchema = z.object({
  /** Stays the same when the run is resumed. */
  id: z
    .string()
    .regex(/^[\w-]+$/)
    .optional(),
  kind: z.enum(["readiness", "execution"]),
  startedAt: z.iso.datetime(),
  /** The rules that it began under, and keeps when it is resumed. Absent for the first, which detected no needs. */
  rules: z.int().optional(),
  /** Whether passes are questioned with probes. It too is kept when the run is resumed. */
  probes: z.boolean().optional(),
  /** Set where patches are graded quickly, which is kept as well. */
  quick: z.boolean().optional(),
  suite: z.string(),
  mode,
  /** How many results a complete run has. */
  planned: z.int(),
  tasks: z.array(
    z.object({
      id: z.string(),
      repo: z.string(),
      flags: z.array(z.string()).optional(),
      tags: z.array(z.string()).optional(),
      /** The agent that wrote its prompt. */
      promptBy: z.string().optional(),
    }),
  ),
  agents: z.array(z.object({ name: z.string(), driver: z.string() })),
});

/** What the logs of one attempt say that its agent spent over all of its starts, where its result says less. */
const paidSchema = z.object({
  ...detailsSchema.pick({ taskId: true, agent: true, trial: true }).shape,
  usd: z.number(),
  /** Starts that were killed before they could report anything. */
  unknown: z.int(),
});

const versioned = z.object({ formatVersion: z.literal(RUN_VERSION) });

/** A line of `run.jsonl`. */
export const recordSchema = z.discriminatedUnion("type", [
  versioned.extend({ type: z.literal("run_started"), run: runInfoSchema }),
  versioned.extend({ type: z.literal("result"), result: resultSchema }),
  /** A resumed run does this attempt again. */
  versioned.extend({
    type: z.literal("result_dropped"),
    ...detailsSchema.pick({ taskId: true, agent: true, trial: true }).shape,
  }),
  versioned.extend({ type: z.literal("warning"), text: z.string() }),
  versioned.extend({
    type: z.literal("run_ended"),
    ending: z.enum(ENDINGS),
    paid: z.array(paidSchema).readonly().optional(),
  }),
]);

export type Result = z.infer<typeof resultSchema>;
export type RunInfo = z.infer<typeof runInfoSchema>;
export type RunRecord = z.infer<typeof recordSchema>;
export type Ending = Extract<RunRecord, { type: "run_ended" }>["ending"];
