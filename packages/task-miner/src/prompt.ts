import type { Issue, IssueReader } from "@patchproof/forge";

const CLOSES = /\b(?:fix(?:e[sd])?|close[sd]?|resolve[sd]?):?\s+(?:#|(https?:\S+)\/issues\/)(\d+)/gi;
const OWN_NUMBER = /\(#(\d+)\)\s*$|^Merge pull request (?:'.*' \()?#(\d+)|^Merged PR (\d+)/;
const CODE = /(^```[^]*?^```|`[^`\n]+`)/m;
const TRAILER = /^(?:[\w-]+-(?:by|on|to)|(?:breaking-)?change-id|refs?|see-also|cc|pr-url|related):\s.*$/gim;
/** The boxes of a pull request's template. In an issue or a commit, they are what is asked for. */
const CHECKLIST = /^\s*[-*] \[[ xX]\] .*$/gm;
const HEX = /(?<![\w#"'\\-])[0-9a-f]{7,40}(?![\w"'-])/g;
/** A squashed commit lists the subjects of its parts. These say only that there was a review. */
const CHORE =
  /^\* (?:\w+(?:\([^)]*\))?: )?(?:wip|(?:fix|update|address|apply) (?:review )?(?:comments?|typos?|lint|formatting|feedback|suggestions?(?: from code review)?))\.?$/gim;
/** What would lead to the fix, or says nothing of the task. */
const NOISE = [
  /<!--[^]*?-->/g,
  /^(?:refs?|see)\s+#\d+\.?$/gim,
  /^Merge (?:pull request|branch|remote-tracking) .*$|^Merged PR \d+: |^\(cherry picked from .*$|^-{3,}$|^(?:Signed-off|Co-authored)-by: .*$/gm,
  new RegExp(`${CLOSES.source}[.,]?`, "gi"),
  /\[[^\]]*\]\(https?:\S+\/(?:pulls?|pullrequest|commits?|compare|merge_requests)\/\S*\)|https?:\S+\/(?:pulls?|pullrequest|commits?|compare|merge_requests)\/\S*/g,
  /\s*\(#\d+\)/g,
];

export interface Sources {
  readonly read?: IssueReader;
  readonly isCommit: (word: string) => Promise<boolean>;
}

/** Code is left as it is, and so is a word that only looks like a hash. */
async function tidy(text: string, { isCommit }: Sources): Promise<string> {
  const hashes = new Set<string>();
  for (const word of new Set(text.match(HEX)?.slice(0, 50)))
    if (word.length === 40 || (await isCommit(word))) hashes.add(word);
  const clean = (prose: string): string =>
    NOISE.reduce((rest, noise) => rest.replace(noise, ""), prose).replace(HEX, (word) =>
      hashes.has(word) ? "" : word,
    );
  return (
    text
      .replaceAll("\r", "")
      .trim()
      .replace(/^([^]*\n\n)([^]*)$/, (_, rest: string, last: string) => rest + last.replace(TRAILER, ""))
      // A comment may have code in it, so those that start a line go first.
      .replace(/^<!--[^]*?-->/gm, "")
      .split(CODE)
      .map((part, i) => (i % 2 === 0 ? clean(part) : part))
      .join("")
      .replace(/[ \t]+$/gm, "")
      .replace(/\n{3,}/g, "\n\n")
      .trim()
  );
}

/** The issue that a change closes says best what was wanted; then its pull request; then its commit messages. */
export async function promptFor(messages: readonly string[], sources: Sources): Promise<string> {
  const { read } = sources;
  const number = messages
    .map((message) => OWN_NUMBER.exec(message.replace(/\n.*/s, ""))?.slice(1).find(Boolean))
    .find(Boolean);
  const pull = number === undefined ? undefined : await read?.(Number(number));
  const closed = new Map(
    Array.from([...messages, pull?.body ?? ""].join("\n").matchAll(CLOSES), ([, project, digits]) => [
      Number(digits),
      project,
    ]),
  );
  const issues: Issue[] = [];
  for (const [each, project] of [...closed].slice(0, 3)) {
    const issue = await read?.(each, project);
    if (issue && !issue.isPullRequest) issues.push(issue);
  }
  const written =
    issues.length > 0
      ? issues
      : pull?.body.trim()
        ? [{ ...pull, body: pull.body.replace(CHECKLIST, "") }]
        : [];
  const texts =
    written.length > 0 ? written.map(({ title, body }) => `${title}\n\n${body}`) : messages.map(unsquashed);
  return [...new Set(await Promise.all(texts.map((text) => tidy(text, sources))))]
    .filter(Boolean)
    .join("\n\n");
}

function unsquashed(message: string): string {
  const [subject = "", ...body] = message.split("\n");
  if (!OWN_NUMBER.test(subject)) return message;
  const repeat = `* ${subject.replace(OWN_NUMBER, "").trim()}`;
  return [subject, ...body.filter((line) => line.trim() !== repeat)].join("\n").replace(CHORE, "");
}
