import { availableParallelism } from "node:os";
import { basename, dirname, isAbsolute, join, relative } from "node:path";
import { fingerprintOf } from "@patchproof/attempt/internal";
import { quoteWord } from "@patchproof/command-runner";
import { withoutCredential } from "@patchproof/command-runner/internal";
import type { RepoAddress } from "@patchproof/suite";
import { appendTasks } from "@patchproof/suite/internal";
import type { LogEntry, Repository } from "@patchproof/workspace";
import pLimit from "p-limit";
import { type Candidate, examine } from "./candidate.js";
import type { Entry, Ledger } from "./ledger.js";
import type { Funnel, MineRequest } from "./types.js";
import { openStories, validate } from "./validate.js";

/** When this many candidates in a row cannot be run, and none could, the rest are not tried. */
const PATIENCE = 4;

interface Context {
  readonly request: MineRequest;
  readonly ledger: Ledger;
  readonly logDir: string;
  readonly warn: (text: string) => void;
}

interface Found {
  readonly entry: LogEntry;
  readonly candidate: Candidate;
  /** Its own, and those of the merge that brought it in or of the commits that it merges. */
  readonly messages: readonly string[];
}

export async function mineRepository(repo: RepoAddress, context: Context): Promise<Funnel> {
  const { executor, opening, signal, out } = context.request;
  const startedAt = performance.now();
  const hidden = [...(opening?.hidden ?? []), out, context.logDir];
  const opened = await executor.execute(executor.plan(repo.source), { ...opening, hidden, signal });
  const outcome = opened.ok
    ? await work(repo, opened.repository, context).finally(() => opened.repository.dispose())
    : {
        entries: [],
        scanned: 0,
        untried: 0,
        known: 0,
        stopped: { reason: opened.failure.message, hint: opened.failure.hint },
      };
  const { entries, scanned, untried, known, stopped } = outcome;
  const counts = new Map<string, Funnel["rejections"][number]>();
  for (const { kind, reason } of entries.flatMap(({ rejection }) => rejection ?? []))
    counts.set(reason, { kind, reason, count: (counts.get(reason)?.count ?? 0) + 1 });
  return {
    repo: repo.name,
    scanned,
    known,
    stopped,
    candidates: entries.filter(({ rejection }) => rejection?.kind !== "filtered").length + untried,
    valid: entries.filter(({ task }) => task).length,
    flagged: entries.filter(({ task }) => task?.flags?.length).length,
    rejections: [...counts.values()].sort((a, b) => b.count - a.count),
    durationMs: Math.round(performance.now() - startedAt),
  };
}

async function work(
  repo: RepoAddress,
  repository: Repository,
  context: Context,
): Promise<{ entries: Entry[]; untried: number } & Pick<Funnel, "scanned" | "known" | "stopped">> {
  const { request, ledger, warn } = context;
  const { limit = 200, since, signal, maxTasks = Infinity, onProgress } = request;
  const address = isAbsolute(repo.source)
    ? `./${relative(dirname(request.out), repo.source)}`.replace(
        /^\.\/(\.\.|$)/,
        (_, up: string) => up || ".",
      )
    : withoutCredential(repo.source);
  const settings = fingerprintOf([
    request.paths,
    request.maxFiles,
    request.maxLines,
    request.testPaths,
    request.commands,
    request.installEnv,
    request.installFiles,
  ]);
  const record = (commit: string, outcome: Pick<Entry, "rejection" | "task">): Entry =>
    ledger.add({ repo: address, commit, settings, ...outcome });
  if (await repository.isShallow())
    warn(
      `It is a shallow clone, so older commits are missing. Run \`git -C ${quoteWord(repo.source)} fetch --unshallow\`.`,
    );
  const head = await repository.resolve("HEAD");
  const commits = head === undefined ? [] : await repository.log(head, { limit, since });

  const earlier = commits.flatMap(({ commit }) => ledger.find(address, commit) ?? []);
  const retry =
    request.retry === true ||
    !earlier.some(({ task, rejection }) => task ?? rejection?.kind === "not_a_task");
  const entries = earlier.filter(
    ({ task, rejection, settings: then }) =>
      task ?? (then === settings && !(retry && rejection?.kind === "environment")),
  );
  const known = entries.filter(({ rejection }) => rejection?.kind !== "filtered").length;
  const found = await scan(repository, commits, entries, record, request);
  onProgress?.(`${repo.name}: ${found.length} new candidates in ${commits.length} commits`);

  const read = request.offline ? undefined : await openStories(repo.source, warn, signal);
  const [queue, oneAtATime] = [found.values(), pLimit(1)];
  const count = (wanted: (entry: Entry) => unknown): number => entries.filter(wanted).length;
  const hopeless = (): boolean =>
    count(({ rejection }) => rejection?.kind === "environment") >= PATIENCE &&
    count(({ task, rejection }) => task ?? rejection?.kind === "not_a_task") === 0;
  let tried = 0;
  const worker = async (): Promise<void> => {
    for (const {
      entry: { commit },
      candidate,
      messages,
    } of queue) {
      if (signal?.aborted || hopeless() || count(({ task }) => task) >= maxTasks) return;
      const id = `${basename(repo.source.replace(/(\/?\.git)?\/*$/, "")).replace(/.*:/, "")}-${commit.slice(0, 8)}`;
      const outcome = await validate({ id, repo: address }, candidate, messages, {
        request,
        read,
        logDir: join(context.logDir, commit.slice(0, 12)),
      });
      if (signal?.aborted) return;
      const { task, rejection } = outcome;
      // The suite first: after a kill between the two, the task is found there and not added twice.
      if (task) await oneAtATime(() => appendTasks(request.out, [task]));
      entries.push(record(commit, outcome));
      tried++;
      onProgress?.(`[${tried}/${found.length}] ${id}: ${rejection?.reason ?? "valid"}`);
    }
  };
  // Unconfined tests share the machine's ports.
  const workers = Array.from(
    { length: request.concurrency ?? (repository.unconfined === undefined ? availableParallelism() : 1) },
    worker,
  );
  await Promise.allSettled(workers);
  await Promise.all(workers);

  const first = entries.find(({ rejection }) => rejection?.kind === "environment");
  const hint = `See ${join(context.logDir, first?.commit.slice(0, 12) ?? "")}. --install, --build and --test replace what was detected.`;
  const broken = first && count(({ task, rejection }) => task ?? rejection?.kind === "not_a_task") === 0;
  return {
    entries,
    known,
    scanned: commits.length,
    untried: found.length - tried,
    stopped: broken
      ? { reason: `Its tests do not run here. ${first.rejection?.detail ?? ""}`, hint }
      : undefined,
  };
}

/** A merge stands for its branch only when none of the branch's own commits has both the fix and its tests. */
async function scan(
  repository: Repository,
  commits: readonly LogEntry[],
  entries: Entry[],
  record: (commit: string, outcome: Pick<Entry, "rejection">) => Entry,
  request: MineRequest,
): Promise<Found[]> {
  const settled = new Set(entries.map(({ commit }) => commit));
  const taken = new Set(
    entries.filter(({ rejection }) => rejection?.kind !== "filtered").map(({ commit }) => commit),
  );
  const found = new Map<string, Found>();
  const limit = pLimit(4);
  const look = async (entry: LogEntry, messages: string[], rejection?: Entry["rejection"]): Promise<void> => {
    if (request.signal?.aborted) return;
    const outcome = rejection ?? (await examine(repository, entry, request));
    if ("kind" in outcome) entries.push(record(entry.commit, { rejection: outcome }));
    else found.set(entry.commit, { entry, candidate: outcome, messages });
  };
  const fresh = commits.filter(({ commit }) => !settled.has(commit));
  await Promise.all(
    fresh.filter(({ parents }) => parents.length < 2).map((entry) => limit(look, entry, [entry.message])),
  );
  for (const merge of fresh.filter(({ parents }) => parents.length > 1).reverse()) {
    const [into = "", from = ""] = merge.parents;
    const merged = await repository.log(from, { exclude: [into], limit: 50 });
    const own = merged.filter(({ commit }) => found.has(commit) || taken.has(commit));
    const only = merged.length === 1 ? found.get(from) : undefined;
    if (only) found.set(from, { ...only, messages: [...only.messages, merge.message] });
    const backwards = /^Merge (remote-tracking )?branch '(\w+\/)?(main|master)'/.test(merge.message);
    const rejection =
      own.length > 0 || backwards
        ? ({ kind: "filtered", reason: "merges commits that stand for themselves" } as const)
        : undefined;
    await look(merge, [merge.message, ...merged.reverse().map(({ message }) => message)], rejection);
  }
  return commits.flatMap(({ commit }) => found.get(commit) ?? []);
}
