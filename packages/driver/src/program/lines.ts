const MAX_LINE_BYTES = 16 * 1024 * 1024;

/** Cuts a stream into lines. One that is too long for any real event is dropped, so that memory stays flat. */
export class LineSplitter {
  #parts: Buffer[] = [];
  #bytes = 0;

  *push(chunk: Buffer): Generator<string> {
    let start = 0;
    for (let end = chunk.indexOf(10); end !== -1; end = chunk.indexOf(10, start)) {
      this.#hold(chunk.subarray(start, end));
      start = end + 1;
      yield* this.end();
    }
    this.#hold(chunk.subarray(start));
  }

  *end(): Generator<string> {
    const line = Buffer.concat(this.#parts).toString();
    this.#parts = [];
    this.#bytes = 0;
    if (line !== "") yield line;
  }

  #hold(part: Buffer): void {
    this.#bytes += part.length;
    if (this.#bytes > MAX_LINE_BYTES) this.#parts = [];
    else this.#parts.push(part);
  }
}
