import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { anthropic } from "./anthropic.js";
import { chat } from "./chat.js";
import { gemini } from "./gemini.js";
import { openai } from "./openai.js";
import { objectsIn, type Step } from "./types.js";

/** Some programs cannot be told not to try again, and would wait for minutes. */
const SOON = { "retry-after-ms": "1", "retry-after": "0" };

export interface ModelServer {
  readonly url: string;
  /** All the text of each request. */
  readonly requests: string[];
  /** The credential that came with each request. */
  readonly keys: string[];
  stop(): Promise<void>;
}

/**
 * A model that follows a script, behind the Anthropic, OpenAI and Gemini APIs on loopback. The step is the
 * number of tool results in the request, so a repeated request gets the same answer.
 */
export async function startModelServer(script: readonly Step[]): Promise<ModelServer> {
  const requests: string[] = [];
  const keys: string[] = [];
  const failures = new Map<Step, number>();

  function stepAfter(results: number): Step {
    let done = 0;
    for (const step of script) {
      if (!("fail" in step)) {
        if (done++ === results) return step;
      } else if (done === results && (failures.get(step) ?? 0) < (step.times ?? Infinity)) {
        failures.set(step, (failures.get(step) ?? 0) + 1);
        return step;
      }
    }
    return { say: "The script is over." };
  }

  const server = createServer((request, response) => {
    const api = [anthropic, openai, chat, gemini].find(({ path }) => path.test(request.url ?? ""));
    if (!api || request.method !== "POST") return void response.writeHead(404).end();
    json(request).then(
      (body) => {
        const objects = objectsIn(body);
        requests.push(
          objects
            .flatMap((object) => Object.values(object).filter((value) => typeof value === "string"))
            .join("\n"),
        );
        keys.push(
          String(
            request.headers["x-api-key"] ??
              request.headers["x-goog-api-key"] ??
              request.headers.authorization,
          ).replace("Bearer ", ""),
        );
        const tools = api.tools(objects);
        const turn = objects.filter(api.isToolResult).length;
        // Side requests, such as for a title, offer no tools.
        const step = tools.length > 0 ? stepAfter(turn) : { say: "Fine." };
        if ("hang" in step) return;
        if ("fail" in step) {
          const usual = api.error(step.fail);
          return void response
            .writeHead(step.fail, { "content-type": "application/json", ...(step.fail > 401 && SOON) })
            .end(JSON.stringify({ ...usual, error: { ...usual.error, ...step.error } }));
        }
        response.writeHead(200, { "content-type": "text/event-stream" });
        for (const event of api.reply(step, {
          id: `${turn}_${requests.length}`,
          tools,
          text: requests.at(-1) ?? "",
          model: String(objects[0]?.model),
        })) {
          response.write(
            `${typeof event.type === "string" ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`,
          );
        }
        response.end();
      },
      () => void response.destroy(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    keys,
    async stop() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
