import { type Api, callFor, namesUnder, USAGE } from "./types.js";

const ERRORS: Record<number, string> = {
  400: "invalid_request_error",
  401: "authentication_error",
  429: "rate_limit_error",
  529: "overloaded_error",
};

export const anthropic: Api = {
  path: /^\/v1\/messages(\?|$)/,
  tools: (objects) => namesUnder("tools", objects),
  isToolResult: ({ type }) => type === "tool_result",
  error: (status) => ({
    type: "error",
    error: { type: ERRORS[status] ?? "api_error", message: "Scripted failure." },
  }),

  reply(action, { id, model, tools }) {
    const usage = {
      input_tokens: USAGE.input - USAGE.cached,
      cache_read_input_tokens: USAGE.cached,
      output_tokens: 1,
    };
    const tool = (name: string, input: object): object[] => [
      { type: "tool_use", id: `toolu_${id}`, name, input: {} },
      { type: "input_json_delta", partial_json: JSON.stringify(input) },
    ];
    const [block, delta] =
      "say" in action
        ? [
            { type: "text", text: "" },
            { type: "text_delta", text: action.say },
          ]
        : tool(...callFor(action, tools));
    return [
      {
        type: "message_start",
        message: { id: `msg_${id}`, type: "message", role: "assistant", model, content: [], usage },
      },
      { type: "content_block_start", index: 0, content_block: block },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      {
        type: "message_delta",
        delta: { stop_reason: "say" in action ? "end_turn" : "tool_use" },
        usage: { output_tokens: USAGE.output },
      },
      { type: "message_stop" },
    ];
  },
};
