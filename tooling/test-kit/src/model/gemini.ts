import { type Api, callFor, namesUnder, USAGE } from "./types.js";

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

  reply(action, { tools }) {
    const call = (name: string, args: object): object => ({ functionCall: { name, args } });
    const part = "say" in action ? { text: action.say } : call(...callFor(action, tools));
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
