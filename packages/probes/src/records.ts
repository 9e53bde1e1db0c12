/**
 * What the probes of one run recorded, by key. A copy's own key is there once it has begun. `KEY.N` is what its
 * assertion N saw: `=` and a value, or `!` and an error.
 */
export type Records = Readonly<Record<string, string>>;

/** An assertion in a loop records once for each turn. */
const LONGEST = 20_000;

/** Addresses in memory and stack traces differ from run to run. */
export function withoutAccidents(text: string): string {
  return text.replace(/\b0x[\da-f]{6,}\b/g, "0x…").replace(/\n\s+at .*/g, "");
}

/** Takes out what differs from run to run, which includes these folders. */
export function readRecords(text: string, folders: readonly string[] = []): Records {
  const records = new Map<string, string>();
  for (const record of text.split("\x1e")) {
    const [key = "", raw] = record.split("\x1f");
    if (raw === undefined || !/^\d+(\.\w+)*$/.test(key)) continue;
    const value = withoutAccidents(folders.reduce((each, folder) => each.replaceAll(folder, "…"), raw));
    const earlier = records.get(key);
    if (!earlier || earlier.length < LONGEST) records.set(key, earlier ? `${earlier}\n${value}` : value);
  }
  return Object.fromEntries(records);
}
