import { type Action, type Api, type Json, namesUnder, USAGE } from "./types.js";

export const openai: Api = {
  path: /^\/v1\/responses$/,
  tools: (objects) => namesUnder("tools", objects),
  isToolResult: ({ type }) => type === "function_call_output" || type === "custom_tool_call_output",
  error: (status) => ({
    error: { type: status === 400 ? "invalid_request_error" : "scripted", message: "Scripted failure." },
  }),

  reply(action, { id, tools }) {
    const usage = {
      input_tokens: USAGE.input,
      input_tokens_details: { cached_tokens: USAGE.cached },
      output_tokens: USAGE.output,
      total_tokens: USAGE.input + USAGE.output,
    };
    return [
      { type: "response.created", response: { id: `resp_${id}` } },
      { type: "response.output_item.done", item: itemFor(action, `call_${id}`, tools) },
      { type: "response.completed", response: { id: `resp_${id}`, usage } },
    ];
  },
};

/** Codex offers other tools to each family of models: functions, a patch tool, or only JavaScript. */
function itemFor(action: Action, call_id: string, tools: readonly string[]): Json {
  if ("say" in action)
    return {
      type: "message",
      role: "assistant",
      id: `msg_${call_id}`,
      content: [{ type: "output_text", text: action.say }],
    };
  const custom = (name: string, input: string): Json => ({ type: "custom_tool_call", call_id, name, input });
  const shell = (cmd: string): Json =>
    tools.includes("exec_command")
      ? { type: "function_call", call_id, name: "exec_command", arguments: JSON.stringify({ cmd }) }
      : custom("exec", `text((await tools.exec_command(${JSON.stringify({ cmd })})).output)`);
  if ("shell" in action) return shell(action.shell);
  if ("call" in action)
    return custom(
      "exec",
      `text(await tools[Object.keys(tools).find((name) => name.endsWith(${JSON.stringify(action.call)}))](${JSON.stringify(action.input)}))`,
    );
  const patch = `*** Begin Patch\n*** Add File: ${action.write}\n${action.content.replace(/^(?=[^])/gm, "+")}*** End Patch`;
  if (tools.includes("apply_patch")) return custom("apply_patch", patch);
  if (tools.includes("exec_command")) return shell(`apply_patch <<'PATCH'\n${patch}\nPATCH`);
  return custom("exec", `await tools.apply_patch(${JSON.stringify(patch)})`);
}
