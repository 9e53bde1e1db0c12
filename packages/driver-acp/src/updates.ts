import type { AvailableCommand, SessionUpdate, ToolCallUpdate } from "@agentclientprotocol/sdk";
import type { Session } from "@patchproof/driver/kit";

export function updateReader(session: Session): {
  readUpdate: (update: SessionUpdate) => void;
  readToolCall: (call: ToolCallUpdate) => void;
} {
  const { events } = session;
  /** Calls that were announced before the model had written their input. */
  const announced = new Map<string, ToolCallUpdate>();

  function readUpdate(update: SessionUpdate): void {
    if (update.sessionUpdate === "agent_message_chunk" && update.content.type === "text") {
      session.waitingOn = undefined;
      events.text(update.content.text);
    } else if (update.sessionUpdate === "agent_thought_chunk") {
      session.answered = true;
    } else if (update.sessionUpdate === "tool_call" && awaitsInput(update)) {
      announced.set(update.toolCallId, update);
    } else if (update.sessionUpdate === "tool_call" || update.sessionUpdate === "tool_call_update") {
      readToolCall(update);
    } else if (update.sessionUpdate === "usage_update" && update.cost?.currency === "USD") {
      session.report({ cost: { usd: update.cost.amount, estimated: false } });
    } else if (update.sessionUpdate === "available_commands_update") {
      session.variants.sawSkills((name, text) =>
        update.availableCommands.some((each) => isSkill(each, name, text)),
      );
    }
  }

  /** A call may first be heard of in a request for permission, or only once it is over. */
  function readToolCall(update: ToolCallUpdate): void {
    const { toolCallId, status } = update;
    const first = announced.get(toolCallId);
    announced.delete(toolCallId);
    const call = { ...first, ...update };
    session.waitingOn = undefined;
    events.toolCall(toolCallId, toolOf(call), inputOf(call));
    if (status === "completed" || status === "failed")
      events.toolResult(toolCallId, outputOf(update), status === "failed");
    session.holdToTurns(events.rounds);
    session.holdToCost();
  }

  return { readUpdate, readToolCall };
}

function awaitsInput({ status, rawInput }: ToolCallUpdate): boolean {
  const isBare = typeof rawInput === "object" && Object.keys(rawInput ?? {}).every((key) => key === "cwd");
  return status === "pending" && isBare;
}

/** Programs offer each skill as a command. Its description tells it from a command of their own with that name. */
function isSkill({ name, description }: AvailableCommand, skill: string, text: string): boolean {
  const letters = (words: string): string => words.replace(/[^\p{L}\d]/gu, "");
  return name === skill && letters(text).includes(letters(description).slice(0, 20));
}

/** The title of an MCP server's tool is often its name, such as `docs_search`. */
function toolOf({ kind, title }: ToolCallUpdate): string {
  return (kind ?? "other") === "other" && title && /^\w+[_-][\w-]+$/.test(title) ? title : (kind ?? "other");
}

function inputOf({ rawInput, title, content }: ToolCallUpdate): unknown {
  const edit = content?.find((part) => part.type === "diff");
  return (
    rawInput ?? {
      title,
      ...(edit && { path: edit.path, oldText: edit.oldText ?? "", newText: edit.newText }),
    }
  );
}

function outputOf({ content, rawOutput }: ToolCallUpdate): string {
  const parts = (content ?? []).flatMap((part) => {
    if (part.type === "diff") return [`Changed ${part.path}`];
    return part.type === "content" && part.content.type === "text" ? [part.content.text] : [];
  });
  return parts.length > 0 || rawOutput === undefined ? parts.join("\n") : JSON.stringify(rawOutput);
}
