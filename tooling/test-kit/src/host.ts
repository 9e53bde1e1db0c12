import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** Some of a published type's fields. Numeric enums and dates travel as strings. */
export type Partly<T> = T extends Date | number
  ? T | string
  : T extends object
    ? { [Key in keyof T]?: Partly<T[Key]> }
    : T;

export interface Answer {
  readonly status?: number;
  readonly headers?: Record<string, string>;
  readonly body?: unknown;
}

interface Seen {
  readonly route: string;
  readonly url: URL;
  readonly authorization: string | undefined;
  readonly body: unknown;
}

/** A JSON server on loopback. Routes are `METHOD /path`. */
export async function startHost(
  routes: Record<string, (request: Seen) => Answer>,
): Promise<{ url: string; requests: Seen[] }> {
  const requests: Seen[] = [];
  const server = createServer((request, response) => {
    void text(request).then((sent) => {
      const url = new URL(request.url ?? "", `http://${request.headers.host ?? ""}`);
      const seen = {
        route: `${request.method ?? ""} ${url.pathname}`,
        url,
        authorization: request.headers.authorization,
        body: sent && (JSON.parse(sent) as unknown),
      };
      requests.push(seen);
      const { status = 200, headers, body = {} } = routes[seen.route]?.(seen) ?? { status: 404 };
      response.writeHead(status, headers).end(JSON.stringify(body));
    });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}
