/** From the safest to the least safe. */
export const MODES = ["paused", "dry_run", "live"] as const;
export type Mode = (typeof MODES)[number];

/** Values as they come from the outside. `undefined` means not set; anything may be malformed. */
export interface ModeSettings {
  /** On: 1, true, yes or on. Off: 0, false, no, off or empty. */
  readonly killSwitch?: unknown;
  /** A mode. When not set, `dry_run`: nothing is `live` unless the operator says so. */
  readonly global?: unknown;
  /** A mode. It can make a repository safer than the global mode, never less safe. */
  readonly repository?: unknown;
}

export interface ResolvedMode {
  readonly mode: Mode;
  /** The setting that decided. Of several equally safe ones, the first in this list. */
  readonly source: "killSwitch" | "global" | "repository" | "default";
  /** One sentence for each malformed value. */
  readonly warnings: readonly string[];
}

const SWITCH = new Map<string, Mode>([
  ...["1", "true", "yes", "on"].map((word) => [word, "paused"] as const),
  ...["0", "false", "no", "off", ""].map((word) => [word, "live"] as const),
]);
const NAMES = new Map<string, Mode>([...MODES.map((mode) => [mode, mode] as const), ["dry-run", "dry_run"]]);

/** The safest setting wins. A malformed value counts as `paused`, since it may have meant that. */
export function resolveMode(settings: ModeSettings): ResolvedMode {
  const warnings: string[] = [];
  const read = (
    value: unknown,
    words: Map<string, Mode>,
    label: string,
    expected: string,
  ): Mode | undefined => {
    if (value === undefined) return undefined;
    const scalar = typeof value === "string" || typeof value === "number" || typeof value === "boolean";
    const mode = scalar ? words.get(String(value).trim().toLowerCase()) : undefined;
    if (mode) return mode;
    const shown = scalar ? JSON.stringify(value) : "not a word";
    warnings.push(`The ${label} is ${shown}, which counts as paused. Use ${expected}.`);
    return "paused";
  };
  const modes = "paused, dry_run or live";
  const killSwitch = read(settings.killSwitch, SWITCH, "kill switch", "1 or 0") ?? "live";
  const global = read(settings.global, NAMES, "global mode", modes);
  const repository = read(settings.repository, NAMES, "repository's mode", modes);

  const mode = safestMode(killSwitch, global ?? "dry_run", repository ?? "live");
  if (killSwitch === "paused") return { mode, source: "killSwitch", warnings };
  if (mode === global) return { mode, source: "global", warnings };
  return { mode, source: mode === repository ? "repository" : "default", warnings };
}

export function safestMode(first: Mode, ...others: readonly Mode[]): Mode {
  const all = [first, ...others];
  if (!all.every(mayStartAgent)) return "paused";
  return all.every(mayDeliver) ? "live" : "dry_run";
}

/** An agent runs in `dry_run` too: a rehearsal that never starts it says nothing about its work. */
export function mayStartAgent(mode: Mode): boolean {
  return mode === "dry_run" || mode === "live";
}

/** Whether anything may leave the workspace: a push, a comment or a pull request. */
export function mayDeliver(mode: Mode): boolean {
  return mode === "live";
}
