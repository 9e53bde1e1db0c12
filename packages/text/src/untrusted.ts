import { stripVTControlCharacters } from "node:util";

/** Text from an agent, a repository or a test, with nothing left in it that a terminal would obey. */
export function plainText(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu, " ");
}

/** Text in a Markdown fence that nothing inside it can close. */
export function fenced(text: string, language = "text"): string {
  const fence = "`".repeat(
    (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), 3),
  );
  return `${fence}${language}\n${text.replace(/\n$/, "")}\n${fence}`;
}
