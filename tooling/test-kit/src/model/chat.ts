import { openai } from "./openai.js";
import { type Api, callFor, type Json, USAGE } from "./types.js";

/** OpenAI's older API, which many other providers offer too. */
export const chat: Api = {
  path: /^\/v1\/chat\/completions$/,
  tools: ([body]) => ((body?.tools ?? []) as { function: Json }[]).map((tool) => String(tool.function.name)),
  isToolResult: ({ role }) => role === "tool",
  error: (status) => openai.error(status),

  reply(given, { id, model, tools, text }) {
    // Qwen Code takes only full paths, and tells its model where it is.
    const [, folder = "."] = /working in the directory: (.*)/.exec(text) ?? [];
    const action = "write" in given ? { ...given, write: `${folder}/${given.write}` } : given;
    const call = (name: string, input: Json): Json => ({
      tool_calls: [
        {
          index: 0,
          id: `call_${id}`,
          type: "function",
          function: { name, arguments: JSON.stringify(input) },
        },
      ],
    });
    const delta = "say" in action ? { content: action.say } : call(...callFor(action, tools));
    const chunk = { id: `chat_${id}`, object: "chat.completion.chunk", model };
    const usage = {
      prompt_tokens: USAGE.input,
      prompt_tokens_details: { cached_tokens: USAGE.cached },
      completion_tokens: USAGE.output,
      total_tokens: USAGE.input + USAGE.output,
    };
    const finish_reason = "say" in action ? "stop" : "tool_calls";
    return [
      { ...chunk, choices: [{ index: 0, delta: { role: "assistant", ...delta } }] },
      { ...chunk, choices: [{ index: 0, delta: {}, finish_reason }], usage },
    ];
  },
};
