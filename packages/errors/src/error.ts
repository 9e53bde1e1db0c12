/** A place in a file that the user wrote. Lines and columns count from 1. */
export interface Position {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
}

export interface ErrorOptions {
  /** What the user can do about it. */
  readonly hint: string;
  readonly position?: Position;
  /** True when the user's input is at fault, and not the machine or patchproof. */
  readonly badInput?: boolean;
  readonly cause?: unknown;
}

const BRAND = Symbol.for("patchproof.error");

/** A fault that stops the harness. What happens to an agent or a test is a value, never one of these. */
export class PatchproofError extends Error {
  override readonly name = "PatchproofError";
  /** Stable, in UPPER_SNAKE_CASE. Match on this, not on the message. */
  readonly code: string;
  readonly hint: string;
  readonly position: Position | undefined;
  readonly badInput: boolean;

  constructor(code: string, message: string, options: ErrorOptions) {
    super(message, { cause: options.cause });
    this.code = code;
    this.hint = options.hint;
    this.position = options.position;
    this.badInput = options.badInput ?? false;
    Object.defineProperty(this, BRAND, { value: true });
  }
}

/** Unlike `instanceof`, this also holds for an error from another copy of this package. */
export function isPatchproofError(error: unknown, code?: string): error is PatchproofError {
  if (!(error instanceof Error && BRAND in error)) return false;
  return code === undefined || (error as unknown as PatchproofError).code === code;
}

/** The message of anything thrown, led by `file:line:column` where the error has a position. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (!isPatchproofError(error) || !error.position) return error.message;
  const { file, line, column } = error.position;
  return `${[file, line, column].filter((part) => part !== undefined).join(":")}: ${error.message}`;
}

/** The codes of an error and of its causes, the outermost first. Node's own, such as ENOSPC, are among them. */
export function codesOf(error: unknown): string[] {
  const chain = new Set([error]);
  const codes: string[] = [];
  for (const link of chain) {
    const { code, cause } = (link ?? {}) as { code?: unknown; cause?: unknown };
    if (typeof code === "string") codes.push(code);
    chain.add(cause);
  }
  return codes;
}

/** Whether the error, or one of its causes, has one of these codes. */
export function isCausedBy(error: unknown, ...codes: readonly string[]): boolean {
  return codesOf(error).some((code) => codes.includes(code));
}
