import type { Story } from "@patchproof/forge";

const CLOSES = /\b(?:fix(?:e[sd])?|close[sd]?|resolve[sd]?):?\s+(?:#|https?:\S+\/issues\/)(\d+)/gi;
const OWN_NUMBER = /\(#(\d+)\)\s*$|^Merge pull request (?:'.*' \()?#(\d+)|^Merged PR (\d+)/;
/** What would lead to the fix, or says nothing of the task. */
const NOISE = [
  /<!--[^]*?-->/g,
  /^(?:refs?|see)\s+#\d+\.?$/gim,
  /^(?:[\w-]+-(?:by|id|on|to)|refs?|see-also|cc|pr-url|related|breaking-change-id):\s.*$/gim,
  /^Merge (?:pull request|branch|remote-tracking) .*$|^Merged PR \d+: |^\(cherry picked from .*$|^-{3,}$|^\s*[-*] \[[ xX]\] .*$/gm,
  new RegExp(`${CLOSES.source}[.,]?`, "gi"),
  /\[[^\]]*\]\(https?:\S+\/(?:pulls?|pullrequest|commits?|compare|merge_requests)\/\S*\)|https?:\S+\/(?:pulls?|pullrequest|commits?|compare|merge_requests)\/\S*/g,
  /\s*\(#\d+\)|\b(?=[0-9a-f]*\d)(?=[0-9a-f]*[a-f])(?<![#"'`\\])[0-9a-f]{7,40}\b(?!["'`])/g,
];

function tidy(text: string): string {
  return NOISE.reduce((rest, noise) => rest.replace(noise, ""), text.replaceAll("\r", ""))
    .replace(/[ \t]+$/gm, "")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

/** The issue that a change closes says best what was wanted; then its pull request; then its commit messages. */
export async function promptFor(
  messages: readonly string[],
  read?: (number: number) => Promise<Story | undefined>,
): Promise<string> {
  const number = messages
    .map((message) => OWN_NUMBER.exec(message.replace(/\n.*/s, ""))?.slice(1).find(Boolean))
    .find(Boolean);
  const pull = number === undefined ? undefined : await read?.(Number(number));
  const closed = new Set(
    Array.from([...messages, pull?.body ?? ""].join("\n").matchAll(CLOSES), ([, digits]) => Number(digits)),
  );
  const issues: Story[] = [];
  for (const each of [...closed].slice(0, 3)) {
    const story = await read?.(each);
    if (story && !story.isPullRequest) issues.push(story);
  }
  const stories = issues.length > 0 ? issues : pull?.body.trim() ? [pull] : [];
  const texts = stories.length > 0 ? stories.map(({ title, body }) => `${title}\n\n${body}`) : messages;
  return [...new Set(texts.map(tidy).filter(Boolean))].join("\n\n");
}
