import { filesOfPatch } from "@patchproof/report";

/** Folders that say where code lives, and not what it is about. */
const CONTAINERS =
  /^(src|source|lib|libs|pkg|internal|packages|apps|crates|modules|services|main|java|kotlin|com|org|io)$/;
const KINDS = [
  ["speed", /^perf|\b(faster|speed up|optimi[sz]e)/i],
  ["feature", /^feat|^\W*(add|allow|implement|introduce|support)\b/i],
  ["fix", /\b(fix(?!ture)|bug|correct|prevent|avoid|handle|crash|regression|wrong|broken|don't|do not)/i],
  ["feature", /\b((add(s|ed|ing)?|new)\b|allow|implement|introduc|support)/i],
] as const;

/** A change's kind by its message, its size by its lines of source, and the area that most of them are in. */
export function tagsFor(
  messages: readonly string[],
  reference: Buffer,
  isSource: (path: string) => boolean,
  project = "",
): string[] {
  const subjects = messages.map((message) => message.replace(/\n.*/s, ""));
  const [kind = "other"] =
    KINDS.find(([, pattern]) => subjects.some((subject) => pattern.test(subject))) ?? [];
  const areas = new Map<string, number>();
  for (const { path, added, removed } of filesOfPatch(reference).filter((file) => isSource(file.path))) {
    const area =
      path
        .split("/")
        .find((part) => !CONTAINERS.test(part) && part !== project)
        ?.replace(/(?<=.)\..*/, "") ?? "";
    areas.set(area, (areas.get(area) ?? 0) + added + removed);
  }
  const lines = [...areas.values()].reduce((sum, count) => sum + count, 0);
  const [[area] = [""]] = [...areas].sort(([, a], [, b]) => b - a);
  const size = lines <= 10 ? "small" : lines <= 50 ? "medium" : "large";
  return [...new Set([kind, size, ...(/^(index|main|mod|lib|__init__|)$/.test(area) ? [] : [area])])];
}
