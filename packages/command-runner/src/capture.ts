import { appendFileSync, closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { Redactor } from "./redact.js";
import type { Output } from "./types.js";

interface CaptureOptions {
  readonly file: string | undefined;
  readonly secrets: readonly string[];
  readonly maxFileBytes: number;
  readonly maxMemoryBytes: number;
}

/** One stream's way to disk and to a bounded head and tail. It never throws: a fault is kept as `error`. */
export class Capture {
  readonly #options: CaptureOptions;
  readonly #redactor: Redactor;
  readonly #half: number;
  #head: Buffer = Buffer.alloc(0);
  #tail: Buffer = Buffer.alloc(0);
  #received = 0;
  #kept = 0;
  #descriptor: number | undefined;
  #error: string | undefined;

  constructor(options: CaptureOptions) {
    this.#options = options;
    this.#redactor = new Redactor(options.secrets);
    this.#half = Math.max(1, Math.floor(options.maxMemoryBytes / 2));
    if (options.file === undefined) return;
    try {
      mkdirSync(dirname(options.file), { recursive: true });
      this.#descriptor = openSync(options.file, "a");
    } catch (error) {
      this.fail(error);
    }
  }

  write(chunk: Buffer): void {
    this.#received += chunk.length;
    this.#keep(this.#redactor.push(chunk));
  }

  fail(error: unknown): void {
    this.#error ??= error instanceof Error ? error.message : String(error);
  }

  close(): Output {
    this.#keep(this.#redactor.end());
    const unwritten = this.#kept - this.#options.maxFileBytes;
    if (unwritten > 0) {
      const ending = this.#tail.subarray(-unwritten);
      this.#append(Buffer.concat([gap(unwritten - ending.length), ending]));
    }
    try {
      if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    } catch (error) {
      this.fail(error);
    }
    const omitted = this.#kept - this.#head.length - this.#tail.length;
    return {
      text: Buffer.concat([this.#head, gap(omitted), this.#tail]).toString(),
      bytes: this.#received,
      truncated: omitted > 0,
      ...(this.#error !== undefined && { error: this.#error }),
    };
  }

  #keep(data: Buffer): void {
    this.#append(data.subarray(0, Math.max(0, this.#options.maxFileBytes - this.#kept)));
    this.#kept += data.length;
    const room = this.#half - this.#head.length;
    if (room > 0) this.#head = Buffer.concat([this.#head, data.subarray(0, room)]);
    const rest = data.subarray(room);
    this.#tail = (rest.length >= this.#half ? rest : Buffer.concat([this.#tail, rest])).subarray(-this.#half);
  }

  // Synchronous, so that a slow disk slows the command down and nothing queues up in memory.
  #append(data: Buffer): void {
    if (this.#descriptor === undefined || this.#error !== undefined || data.length === 0) return;
    try {
      appendFileSync(this.#descriptor, data);
    } catch (error) {
      this.fail(error);
    }
  }
}

function gap(bytes: number): Buffer {
  return Buffer.from(bytes > 0 ? `\n[… ${bytes} bytes left out …]\n` : "");
}
