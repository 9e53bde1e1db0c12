import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, dirname, isAbsolute, join, relative } from "node:path";
import { quoteWord, withoutCredential } from "@patchproof/command-runner";
import { surveyNeeds } from "@patchproof/environment";
import { SolutionChecker } from "@patchproof/grader";
import { fingerprintOf } from "@patchproof/storage";
import type { RepoAddress } from "@patchproof/suite";
import type { Repository } from "@patchproof/workspace";
import pLimit from "p-limit";
import { addTasks } from "./add-tasks.js";
import { openIssues } from "./issues.js";
import { settleKeys } from "./keys.js";
import { likeliestFirst, timeLeft } from "./order.js";
import type { Entry, MiningLog } from "./mining-log.js";
import type { PromptWriter } from "./prompt-writer.js";
import { groupByChange, takenChanges } from "./repeats.js";
import { type Found, scan } from "./scan.js";
import { tryCandidate } from "./try-candidate.js";
import { Turns } from "./turns.js";
import type { MineRequest, MiningSummary } from "./types.js";

/** When this many candidates in a row cannot be run, and none could, the rest are not tried. */
const PATIENCE = 4;

/** How many candidates may install before it is their turn. Each holds its environment on disk until then. */
const MOST_AHEAD = 16;

/** Whether a commit shows that the repository's tests can be run here. */
function testsRan({ task, rejection, repeats }: Entry): boolean {
  return task !== undefined || (rejection?.kind === "not_a_task" && repeats === undefined);
}

interface Context {
  readonly request: MineRequest;
  readonly miningLog: MiningLog;
  readonly logDir: string;
  readonly writer: PromptWriter | undefined;
  readonly warn: (text: string) => void;
}

export async function mineRepository(repo: RepoAddress, context: Context): Promise<MiningSummary> {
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
        thin: undefined,
        stopped: { reason: opened.failure.message, hint: opened.failure.hint },
      };
  const { entries, scanned, untried, thin, known, stopped } = outcome;
  const counts = new Map<string, MiningSummary["rejections"][number]>();
  for (const { kind, reason, hint } of entries.flatMap(({ rejection }) => rejection ?? []))
    counts.set(reason, {
      kind,
      reason,
      ...(hint !== undefined && { hint }),
      count: (counts.get(reason)?.count ?? 0) + 1,
    });
  return {
    repo: repo.name,
    scanned,
    known,
    untried,
    ...(thin ? { thin } : {}),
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
): Promise<
  { entries: Entry[]; untried: number } & Pick<MiningSummary, "scanned" | "known" | "thin" | "stopped">
> {
  const { request, miningLog, writer, warn } = context;
  const { limit = 200, since, signal, maxTasks = Infinity, onProgress } = request;
  if (!existsSync(request.out)) await addTasks(request.out, miningLog.tasks, repository);
  const address = addressIn(request.out, repo);
  const head = await repository.resolve("HEAD");
  const keys = await settleKeys(repository, head, repo, request, warn);
  const settings = fingerprintOf([
    request.paths,
    request.maxFiles,
    request.maxLines,
    request.testPaths,
    request.commands,
    request.installEnv,
    request.installFiles,
    ...keys.shared,
  ]);
  const record = (commit: string, outcome: Omit<Entry, "repo" | "commit" | "settings">): Entry =>
    miningLog.add({ repo: address, commit, settings, ...outcome });
  if (await repository.isShallow())
    warn(
      `It is a shallow clone, so older commits are missing. Run \`git -C ${quoteWord(repo.source)} fetch --unshallow\`.`,
    );
  const commits = head === undefined ? [] : await repository.log(head, { limit, since, withPaths: true });

  const earlier = commits.flatMap(({ commit }) => miningLog.find(address, commit) ?? []);
  const retry = request.retry === true || !earlier.some(testsRan);
  const entries = earlier.filter(
    ({ task, rejection, settings: then }) =>
      task ?? (then === settings && !(retry && rejection?.kind === "environment")),
  );
  const known = entries.filter(({ rejection }) => rejection?.kind !== "filtered").length;
  request.onActivity?.(`${repo.name}: reading ${commits.length} commits`);
  const found = await scan(repository, commits, entries, record, request, keys);
  for (const { candidate } of found) for (const text of (await surveyNeeds(candidate)).warnings) warn(text);
  for (const text of found[0]?.candidate.needs?.leftOut ?? []) warn(text);
  onProgress?.(`${repo.name}: ${found.length} new candidates in ${commits.length} commits`);

  const issues = request.offline ? undefined : await openIssues(repo.source, warn, signal);
  const taken = await takenChanges(repository, { ...repo, address }, miningLog.entries, request, keys, warn);
  const [queue, oneAtATime] = [likeliestFirst(groupByChange(found)).values(), pLimit(1)];
  // Unconfined tests share the machine's ports.
  const concurrency =
    request.concurrency ?? (repository.unconfined === undefined ? availableParallelism() : 1);
  const turns = new Turns(concurrency);
  const [checker, startedAt] = [new SolutionChecker(), performance.now()];
  const count = (wanted: (entry: Entry) => unknown): number => entries.filter(wanted).length;
  const hopeless = (): boolean =>
    count(({ rejection }) => rejection?.kind === "environment") >= PATIENCE && !entries.some(testsRan);
  let [tried, thin] = [0, 0];
  const settle = async (each: Found): Promise<void> => {
    const { entry, marks } = each;
    const { commit } = entry;
    const repeat = taken.asRepeat(each);
    if (
      signal?.aborted ||
      (!repeat && (hopeless() || writer?.stopped || count(({ task }) => task) >= maxTasks))
    )
      return;
    const id = `${basename(repo.source.replace(/(\/?\.git)?\/*$/, "")).replace(/.*:/, "")}-${commit.slice(0, 8)}`;
    const logDir = join(context.logDir, commit.slice(0, 12));
    const outcome: Awaited<ReturnType<typeof tryCandidate>> =
      repeat ??
      (await tryCandidate({ id, repo: address }, each, {
        ...context,
        checker,
        turns,
        read: issues?.read,
        logDir,
      }));
    if (outcome === "thin") thin++;
    if (signal?.aborted || typeof outcome === "string") return;
    const { task, rejection } = outcome;
    if (task) {
      // The suite first: after a kill between the two, the task is found there and not added twice.
      await oneAtATime(() => addTasks(request.out, [task], repository));
      taken.add({ id, commit }, marks);
    }
    entries.push(record(commit, { ...outcome, marks: task && [...marks] }));
    tried++;
    const valid = count((each) => each.task);
    const left = timeLeft({
      elapsedMs: performance.now() - startedAt,
      tried,
      untried: found.length - tried - thin,
      valid,
      wanted: maxTasks - valid,
    });
    onProgress?.(
      `[${tried}/${found.length}] ${id}: ${rejection?.reason ?? "valid"}${repeat ? `, ${repeat.repeats}` : ""}${left}`,
    );
  };
  const [underWay, inTurn] = [new Set<Promise<void>>(), pLimit(1)];
  const worker = async (): Promise<void> => {
    for (const group of queue)
      for (const each of group) {
        // Any that is under way may become a task, so it holds a place until it is known not to. None goes
        // ahead before the repository's tests are known to run.
        const { settling } = await inTurn(async () => {
          while (
            underWay.size > 0 &&
            (count(({ task }) => task) + underWay.size >= maxTasks ||
              (underWay.size >= concurrency && !entries.some(testsRan)))
          )
            await Promise.race(underWay);
          const started = settle(each).finally(() => underWay.delete(started));
          underWay.add(started);
          return { settling: started };
        });
        await settling;
      }
  };
  const workers = Array.from({ length: concurrency === 1 ? 1 : concurrency + MOST_AHEAD }, worker);
  await Promise.allSettled(workers);
  await Promise.all(workers);
  issues?.close();

  const first = entries.find(({ rejection }) => rejection?.kind === "environment");
  const hint = `See ${join(context.logDir, first?.commit.slice(0, 12) ?? "")}. ${first?.rejection?.hint ?? "--install, --build and --test replace what was detected."}`;
  const broken = first && !entries.some(testsRan);
  return {
    entries,
    known,
    scanned: commits.length,
    untried: found.length - tried,
    thin,
    stopped: broken
      ? { reason: `Its tests do not run here. ${first.rejection?.detail ?? ""}`, hint }
      : writer?.stopped,
  };
}

/** As a suite names the repository: by a relative path, unless the two have no folder in common. */
function addressIn(suite: string, { source }: RepoAddress): string {
  if (!isAbsolute(source)) return withoutCredential(source);
  if (source.split("/")[1] !== suite.split("/")[1]) return source;
  const path = relative(dirname(suite), source) || ".";
  return /^\.\.?(\/|$)/.test(path) ? path : `./${path}`;
}
