import { succeeded } from "@patchproof/command-runner";
import type { Session } from "@patchproof/driver/kit";

const SUBAGENTS = ["codebase_investigator", "generalist", "cli_help", "browser_agent"];

/**
 * Gemini takes `@word` for a file or a subagent: it rewrites the prompt, and attaches the file. Only a backslash
 * stops that, and the model sees the backslash, so it is put only before an `@` that would be taken up.
 */
export async function withoutMentions({ task, launch }: Session): Promise<string> {
  if (!task.prompt.includes("@")) return task.prompt;
  // With the user's settings it also searches for parts of names, and then any word may match.
  if (launch.settings.home === "inherit") return escapeMentions(task.prompt);
  const listed = await task.workspace.exec(["ls", "-A"], { timeoutMs: 10_000, maxMemoryBytes: 2 ** 24 });
  return escapeMentions(task.prompt, succeeded(listed) ? listed.stdout.text.split("\n") : undefined);
}

/** `names` are those at the top of the checkout. Without them, any word may be one. */
export function escapeMentions(prompt: string, names?: readonly string[]): string {
  const known = names && [...names, ...SUBAGENTS].filter(Boolean).map((name) => name.toLowerCase());
  return prompt.replace(/(?<!\\)@(?=([^\s,;!?()[\]{}'`]\S{0,255}))/g, (at, next: string) => {
    const text = next.toLowerCase();
    const isNamed = (name: string): boolean =>
      text.startsWith(name) && !/[\w-]/.test(text.charAt(name.length));
    return !known || /^["./\\]/.test(text) || known.some(isNamed) ? "\\@" : at;
  });
}
