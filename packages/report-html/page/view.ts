import { overview } from "./dom.js";

const KEYS = ["repo", "tag", "find", "show", "sort", "order"] as const;

/** What the overview shows. It lives in the address, so that a reload or a link keeps it. An empty text is the default. */
export type View = Record<(typeof KEYS)[number], string>;

export const view = readView();

export function readView(): View {
  const given = new URLSearchParams(location.hash.slice(1));
  const read = Object.fromEntries(KEYS.map((key) => [key, given.get(key) ?? ""])) as View;
  return read.repo ? { ...read, tag: "" } : read;
}

/** The address of the overview as it stands, with an attempt to open if one is given. */
export function addressOf(attempt: Record<string, string> = {}): string {
  const kept = Object.entries(view).filter(([, value]) => value !== "");
  return `#${new URLSearchParams([...Object.entries(attempt), ...kept]).toString()}`;
}

export function changeView(next: Partial<View>): void {
  Object.assign(view, next);
  history.replaceState(null, "", addressOf());
}

/** Undefined where the address names a repository or a tag that the run lacks. */
export function currentScope(): (typeof overview.scopes)[number] | undefined {
  return overview.scopes.find(({ repo = "", tag = "" }) => repo === view.repo && tag === view.tag);
}
