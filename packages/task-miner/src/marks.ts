import { fingerprintOf } from "@patchproof/storage";
import type { LogEntry, Patch } from "@patchproof/workspace";

type Diff = Pick<Patch, "bytes" | "changes">;

/** What git and the hosts put around a subject when its commit is undone, made again or ported. */
const WRAPPED = /^(revert|reapply|reland):? "?(.*?)"?$/i;
const PULL_NUMBERS = /( \(#\d+\))+$/;

/**
 * What a commit's change is known by. Two commits that share a mark are one change, made again or undone.
 * The same lines are not enough, since one guard may be added in two places, so each mark joins two facts.
 */
export function marksOf(
  { commit, message }: Pick<LogEntry, "commit" | "message">,
  source: Diff,
  tests: Diff,
): string[] {
  const [code, test] = [read(source), read(tests)];
  const { subject, wrappers } = unwrap(message);
  const pairs = [
    code.lines && test.lines && [code.lines, test.lines],
    code.lines && [code.lines, code.paths, code.surroundings],
    code.lines && [code.lines, code.paths, subject],
    // A port to another branch may need other code for the same tests.
    test.lines && [test.lines, test.paths, subject],
  ];
  const origins = [
    ...message.matchAll(/^\(cherry picked from commit ([0-9a-f]{40,64})\)$/gm),
    // Under another subject, the commit does more than undo.
    ...(wrappers.length > 0 ? message.matchAll(/^This reverts commit ([0-9a-f]{40,64})\b/gm) : []),
  ];
  return [
    commit,
    ...origins.map(([, origin = ""]) => origin),
    ...pairs.flatMap((facts, kind) => (facts ? [fingerprintOf([kind, facts])] : [])),
  ];
}

/** A revert of a revert makes the change again. */
export function undoes(message: string): boolean {
  return unwrap(message).wrappers.filter((word) => word === "revert").length % 2 === 1;
}

function unwrap(message: string): { subject: string; wrappers: string[] } {
  const wrappers: string[] = [];
  for (let subject = message.replace(/\n.*/s, ""); ;) {
    subject = subject.trim().replace(PULL_NUMBERS, "");
    const [, word, inner = ""] = WRAPPED.exec(subject) ?? [];
    if (word === undefined) return { subject, wrappers };
    wrappers.push(word.toLowerCase());
    subject = inner;
  }
}

/** All of it is the same for a patch and for its reverse, however the lines are indented. */
function read({ bytes, changes }: Diff): { lines?: string[]; surroundings: string[]; paths: string[] } {
  const hunks = bytes
    .toString("latin1")
    .split(/^diff --git /m)
    .flatMap((file) => /^@@ .*/ms.exec(file)?.[0].split("\n") ?? []);
  const marked = (mark: RegExp): string[] =>
    hunks
      .filter((line) => mark.test(line))
      .map((line) => line.replace(mark, "").replace(/\s/g, ""))
      .filter(Boolean);
  const sides = [/^-/, /^\+/].map((mark) => marked(mark).sort().join("\n")).sort();
  return {
    lines: sides.some(Boolean) ? sides : undefined,
    surroundings: marked(/^( |@@ [^@]* @@)/),
    paths: changes.map(({ path }) => path),
  };
}
