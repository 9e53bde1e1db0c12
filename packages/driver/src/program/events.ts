import type { AgentEvent } from "@patchproof/attempt-log";
import { redact } from "@patchproof/command-runner";

const MAX_TEXT = 16 * 1024;
const MAX_PENDING_TEXT = 1024 * 1024;
const MAX_TOTAL = 32 * 1024 * 1024;

/** Turns what a program reports into the common events: whole messages, redacted, and of bounded size. */
export class EventStream {
  /** The last thing that the agent said. */
  lastMessage = "";
  /** Batches of tool calls, with no result in between. Each follows a call to the model. */
  rounds = 0;
  readonly #emit: (event: AgentEvent) => void;
  readonly #secrets: readonly string[];
  readonly #open = new Set<string>();
  #inBatch = false;
  #pending = "";
  #total = 0;

  constructor(emit: (event: AgentEvent) => void, secrets: readonly string[]) {
    this.#emit = emit;
    this.#secrets = secrets;
  }

  /** Whether the agent has said nothing and called no tool. */
  get isEmpty(): boolean {
    return this.rounds === 0 && this.lastMessage === "" && this.#pending.trim() === "";
  }

  /** A piece of a message. Pieces are joined first, since a secret may lie across two. */
  text(piece: string): void {
    if (this.#pending.length < MAX_PENDING_TEXT) this.#pending += piece;
  }

  flush(): void {
    const text = this.clean(this.#pending.trim());
    this.#pending = "";
    if (text === "") return;
    this.lastMessage = text;
    this.#send({ type: "message", text });
  }

  /** A call that is reported again counts once. */
  toolCall(callId: string, tool: string, input: unknown): void {
    if (this.#open.has(callId)) return;
    this.flush();
    if (!this.#inBatch) this.rounds++;
    this.#inBatch = true;
    this.#open.add(callId);
    const json = JSON.stringify(input ?? null, (_, value: unknown) =>
      typeof value === "string" ? this.clean(value) : value,
    );
    const bounded: unknown = json.length > 4 * MAX_TEXT ? this.clean(json) : JSON.parse(json);
    this.#send({ type: "tool_call", callId: this.clean(callId), tool: this.clean(tool), input: bounded });
  }

  toolResult(callId: string, output: string, isError: boolean): void {
    this.flush();
    this.#open.delete(callId);
    this.#inBatch = false;
    this.#send({ type: "tool_result", callId: this.clean(callId), output: this.clean(output), isError });
  }

  clean(text: string): string {
    const safe = redact(text, this.#secrets);
    return safe.length > MAX_TEXT
      ? `${safe.slice(0, MAX_TEXT)}\n[… ${safe.length - MAX_TEXT} characters left out …]`
      : safe;
  }

  #send(event: AgentEvent): void {
    if (this.#total > MAX_TOTAL) return;
    this.#total += JSON.stringify(event).length;
    this.#emit(this.#total > MAX_TOTAL ? { type: "message", text: "[… further events left out …]" } : event);
  }
}
