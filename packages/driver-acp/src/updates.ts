import type { SessionUpdate, ToolCallUpdate } from "@agentclientprotocol/sdk";
import type { Session } from "@patchproof/driver/kit";

export function readUpdate(session: Session, update: SessionUpdate): void {
  if (update.sessionUpdate === "agent_message_chunk" && update.content.type === "text") {
    session.events.text(update.content.text);
  } else if (update.sessionUpdate === "agent_thought_chunk") {
    session.answered = true;
  } else if (update.sessionUpdate === "tool_call" || update.sessionUpdate === "tool_call_update") {
    readToolCall(session, update);
  } else if (update.sessionUpdate === "usage_update" && update.cost?.currency === "USD") {
    session.report({ cost: { usd: update.cost.amount, estimated: false } });
  }
}

/** A call may first be heard of in a request for permission, or only once it is over. */
export function readToolCall(session: Session, call: ToolCallUpdate): void {
  const { events } = session;
  const { toolCallId, status } = call;
  events.toolCall(toolCallId, call.kind ?? "other", call.rawInput ?? { title: call.title });
  if (status === "completed" || status === "failed")
    events.toolResult(toolCallId, outputOf(call), status === "failed");
  session.holdToTurns(events.rounds);
  session.holdToCost();
}

function outputOf({ content, rawOutput }: ToolCallUpdate): string {
  const parts = (content ?? []).flatMap((part) => {
    if (part.type === "diff") return [`Changed ${part.path}`];
    return part.type === "content" && part.content.type === "text" ? [part.content.text] : [];
  });
  return parts.length > 0 || rawOutput === undefined ? parts.join("\n") : JSON.stringify(rawOutput);
}
