import type { Delivery } from "@patchproof/pr-fix";

export const EXIT = { ran: 0, gateFailed: 1, badInput: 2, paused: 3, fault: 70, interrupted: 130 } as const;

export function exitCodeOf({ kind }: Delivery): number {
  return kind === "paused" ? EXIT.paused : kind === "failed" ? EXIT.gateFailed : EXIT.ran;
}
