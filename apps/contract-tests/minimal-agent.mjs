// The smallest real agent, for the `command` driver: a model, a shell, and events on stdout.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const emit = (event) => console.log(JSON.stringify(event));
const contents = [{ parts: [{ text: readFileSync(0, "utf8") }] }];
const tools = [{ functionDeclarations: [{ name: "run_shell_command" }, { name: "write_file" }] }];
const tokens = { input: 0, cached: 0, output: 0 };

function use({ name, args }) {
  if (name === "write_file") return writeFileSync(args.file_path, args.content) ?? "Written.";
  return spawnSync("sh", ["-c", args.command], { encoding: "utf8" }).stdout;
}

for (let turns = 1; ; turns++) {
  const response = await globalThis.fetch(`${process.env.MODEL_URL}/model:streamGenerateContent`, {
    method: "POST",
    headers: { "x-api-key": process.env.MODEL_KEY },
    body: JSON.stringify({ contents, tools }),
  });
  if (!response.ok) {
    emit({ type: "provider_error", status: response.status });
    process.exit(1);
  }
  const { candidates, usageMetadata } = JSON.parse((await response.text()).replace("data: ", ""));
  tokens.input += usageMetadata.promptTokenCount;
  tokens.cached += usageMetadata.cachedContentTokenCount;
  tokens.output += usageMetadata.candidatesTokenCount;
  emit({ type: "usage", model: "scripted", programVersion: "1.0.0", turns, tokens });

  const [{ text, functionCall }] = candidates[0].content.parts;
  if (!functionCall) {
    emit({ type: "message", text });
    break;
  }
  emit({ type: "tool_call", callId: String(turns), tool: functionCall.name, input: functionCall.args });
  const output = use(functionCall);
  emit({ type: "tool_result", callId: String(turns), output });
  contents.push({ parts: [{ functionResponse: { output } }] });
}
