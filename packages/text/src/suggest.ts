import { closest, distance } from "fastest-levenshtein";

const MOST_LISTED = 20;

/** A hint for a name that is not one of `known`: the one that was probably meant, or else the list. */
export function suggest(name: string, known: readonly string[], plural: string): string {
  if (known.length === 0) return `There are no ${plural} here.`;
  const plain = known.map((candidate) => candidate.toLowerCase());
  const best = closest(name.toLowerCase(), plain);
  if (distance(name.toLowerCase(), best) <= Math.max(1, Math.min(3, Math.round(best.length / 3)))) {
    return `Did you mean "${known[plain.indexOf(best)] ?? best}"?`;
  }
  const [longer, second] = known.filter(
    (_, i) => name.length > 2 && plain[i]?.startsWith(name.toLowerCase()),
  );
  if (longer !== undefined && second === undefined) return `Did you mean "${longer}"?`;
  return `The ${plural} are: ${known.slice(0, MOST_LISTED).join(", ")}${known.length > MOST_LISTED ? ", …" : "."}`;
}
