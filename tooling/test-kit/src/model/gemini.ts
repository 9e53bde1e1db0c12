import { type Api, namesUnder, USAGE } from "./types.js";

const ERRORS: Record<number, string> = {
  400: "INVALID_ARGUMENT",
  401: "UNAUTHENTICATED",
  429: "RESOURCE_EXHAUSTED",
};

export const gemini: Api = {
  path: /:streamGenerateContent/,
  tools: (objects) => namesUnder("functionDeclarations", objects),
  isToolResult: (object) => "functionResponse" in object,
  error: (code) => ({ error: { code, status: ERRORS[code] ?? "UNAVAILABLE", message: "Scripted failure." } }),

  reply(action) {
    const part =
      "say" in action
        ? { text: action.say }
        : "shell" in action
          ? { functionCall: { name: "run_shell_command", args: { command: action.shell } } }
          : {
              functionCall: {
                name: "write_file",
                args: { file_path: action.write, content: action.content },
              },
            };
    const usageMetadata = {
      promptTokenCount: USAGE.input,
      cachedContentTokenCount: USAGE.cached,
      candidatesTokenCount: USAGE.output,
      totalTokenCount: USAGE.input + USAGE.output,
    };
    return [
      { candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }], usageMetadata },
    ];
  },
};
