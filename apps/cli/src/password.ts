/** For text that repeats what was typed. */
export function withoutPassword(text: string): string {
  return text.replace(/(rediss?:\/\/[^\s:/@]*):\S*@/gi, "$1@").replace("://@", "://");
}
