/** Only all is 100%, and only none is 0%. */
export function percent(rate: number | null | undefined): string {
  if (rate === null || rate === undefined) return "-";
  return `${rate > 0 && rate < 1 ? Math.min(99, Math.max(1, Math.round(rate * 100))) : Math.round(rate * 100)}%`;
}

export function percentRange(interval: { low: number; high: number } | null): string {
  return interval ? `${percent(interval.low).slice(0, -1)}-${percent(interval.high)}` : "-";
}

export function money(usd: number | null | undefined): string {
  if (usd === null || usd === undefined) return "unknown";
  return `$${usd > 0 && usd < 0.1 ? String(Number(usd.toPrecision(2))) : usd.toFixed(2)}`;
}

export function duration(ms: number | null | undefined): string {
  if (ms === null || ms === undefined) return "unknown";
  if (ms < 1000) return `${Math.round(ms)} ms`;
  return ms < 100_000 ? `${(ms / 1000).toFixed(ms < 10_000 ? 1 : 0)} s` : `${(ms / 60_000).toFixed(1)} min`;
}

/** With one decimal where that matters. */
export function amount(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 1 : 0 });
}
