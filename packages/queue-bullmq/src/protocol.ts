import { resultSchema } from "@patchproof/report/internal";
import { prebuiltSchema, taskSchema } from "@patchproof/suite/internal";
import { z } from "zod";

/** A coordinator and a worker work together only when they have the same. */
export const PROTOCOL = 2;
/** Every key of a run starts with `PREFIX:RUN:`. */
export const PREFIX = "patchproof";
/** For bundles and results, in case no coordinator ever comes back for them. */
export const KEPT_SECONDS = 30 * 24 * 3600;
export const HEARTBEAT_MS = 500;

export const resultKey = (run: string, job: string): string => `${PREFIX}:${run}:result:${job}`;
export const bundleKey = (run: string, bundle: string): string => `${PREFIX}:${run}:bundle:${bundle}`;

const id = z.string().regex(/^[\w-]{1,64}$/);
const commit = z.string().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/);
const path = z.string().regex(/^[\w+][\w+.-]*(\/[\w+][\w+.-]*)*$/);
const texts = z.array(z.string());
const positive = z.number().positive();
/** In base64, by a path that cannot lead out of a folder. */
const files = z.record(path, z.string());

/** Empty for the repository itself. It leads neither out of it nor into git's own files. */
const submodulePath = z.string().refine((text) => !/^\/|(^|\/)\.(\.|git)(\/|$)/i.test(text));

/** One file of what a coordinator sends for a local repository. */
export const bundlePartSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("history"), path: submodulePath, shallow: z.array(commit) }),
  z.object({ kind: z.literal("large_file"), path: submodulePath, oid: z.string().regex(/^[0-9a-f]{64}$/) }),
]);

/** A coordinator repeats this on the topic `runs`. */
export const heartbeatSchema = z.object({
  protocol: z.int(),
  run: id,
  state: z.enum(["going", "stopping", "over"]),
});

/** Each worker answers each beat, on the run's own topic. */
export const presenceSchema = z.object({ protocol: z.int(), id, name: z.string(), slots: z.int().min(0) });

export const jobSchema = z.object({
  /** A run that is resumed may have left jobs of the first, which knew no needs. */
  protocol: z.literal([1, PROTOCOL]),
  task: taskSchema.extend({
    repo: z.object({ name: z.string(), source: z.string() }),
    base: commit,
    solution: commit.optional(),
    mode: z.enum(["paused", "dry_run"]),
    generic: z.boolean().optional(),
    prebuilt: prebuiltSchema.optional(),
    firstRules: z.boolean().optional(),
    imported: z
      .object({ reference: z.string(), hiddenTests: z.string(), failToPass: texts, passToPass: texts })
      .optional(),
  }),
  /** For a repository that is a path on the coordinator. `shallow` is where its history is cut off. */
  bundle: z.object({ id, shallow: z.array(commit) }).optional(),
  agent: z.object({
    name: z.string(),
    recipe: z.object({
      driver: z.string(),
      version: z.string().optional(),
      settings: z.record(z.string(), z.unknown()),
      dirs: z.record(z.string(), z.string()),
    }),
    files: z.record(z.string(), z.string()),
    without: texts.optional(),
    watched: texts.optional(),
    limits: z.object({ maxTurns: positive, timeoutMs: positive, idleTimeoutMs: positive.optional() }),
    retries: z.int().optional(),
    retryDelayMs: positive.optional(),
    needsSandbox: z.boolean().optional(),
  }),
  trial: z.int(),
  folder: path,
  fingerprint: id,
  /** Work that has only to be graded. */
  saved: files.optional(),
  /** The coordinator's suite and run folder, to keep from agents where the worker has them too. */
  hidden: texts,
  /** The workers that could not run it. */
  avoid: texts,
  /** Whether the coordinator still lacks the task's own files. */
  wantsTask: z.boolean(),
  settings: z.object({
    maxRounds: z.int(),
    probes: z.boolean().default(false),
    quick: z.boolean().default(false),
    commandTimeoutMs: positive,
    sandbox: z.enum(["auto", "on", "off"]),
  }),
});

export const progressSchema = z.object({ activity: z.string().optional(), slowDownMs: positive.optional() });

/** With no result, the attempt was stopped. */
export const answerSchema = z.object({
  result: resultSchema.optional(),
  warnings: texts,
  attempt: files,
  task: files,
});

export type BundlePart = z.infer<typeof bundlePartSchema>;
export type Heartbeat = z.infer<typeof heartbeatSchema>;
export type Presence = z.infer<typeof presenceSchema>;
export type JobData = z.infer<typeof jobSchema>;
export type JobProgress = z.infer<typeof progressSchema>;
export type Answer = z.infer<typeof answerSchema>;
export type Files = z.infer<typeof files>;
