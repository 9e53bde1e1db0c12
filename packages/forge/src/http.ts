import { setTimeout as sleep } from "node:timers/promises";
import { redact } from "@patchproof/command-runner";
import { describeError, isPatchproofError, PatchproofError } from "@patchproof/errors";
import { z } from "zod";

const TRIES = 4;
const LONGEST_WAIT_MS = 120_000;
const MOST_PAGES = 100;
const TOKEN_HINT =
  "Put a token that may do this in PATCHPROOF_TOKENS as HOST=TOKEN, or in git's credential helper.";

/** A schema for part of a type that the host publishes. A field that the type does not have does not compile. */
export function partOf<Published>(): <Shape extends z.ZodRawShape>(
  shape: Shape & Record<Exclude<keyof Shape, keyof NonNullable<Published>>, never>,
) => z.ZodObject<Shape> {
  return (shape) => z.object(shape);
}

export const text = z
  .string()
  .nullish()
  .transform((value) => value ?? "");
export const maybe = <T extends z.ZodType>(schema: T): z.ZodType<z.output<T> | undefined> =>
  schema.nullish().transform((value) => value ?? undefined);

/** A host's JSON API. Its authorisation goes to the origin of `base` and to no other, whatever a redirect or a link says. */
export class Api {
  readonly #base: string;
  readonly #headers: () => Promise<{ authorization?: string; secret?: string }>;
  readonly #signal: AbortSignal | undefined;

  constructor(
    base: string,
    headers: () => Promise<{ authorization?: string; secret?: string }>,
    signal?: AbortSignal,
  ) {
    this.#base = base;
    this.#headers = headers;
    this.#signal = signal;
  }

  async get<T>(path: string, schema: z.ZodType<T>): Promise<T> {
    return (await this.#request(this.#base + path, schema)).data;
  }

  async post<T>(path: string, body: unknown, schema: z.ZodType<T>): Promise<T> {
    return (await this.#request(this.#base + path, schema, body)).data;
  }

  /** Follows `Link` headers, Azure's continuation tokens, and Gitea's totals where it sends no link. */
  async list<T>(path: string, page: z.ZodType<T[]>): Promise<T[]> {
    const items: T[] = [];
    let url: string | undefined = this.#base + path;
    for (let number = 1; url !== undefined && number <= MOST_PAGES; number++) {
      const answer: { data: T[]; headers: Headers } = await this.#request(url, page);
      const { data, headers } = answer;
      items.push(...data);
      const next = new URL(this.#base + path);
      const link = /<([^>]+)>;\s*rel="next"/.exec(headers.get("link") ?? "")?.[1];
      const token = headers.get("x-ms-continuationtoken");
      // Only its query: behind a proxy, a server may not know its own address.
      if (link !== undefined) next.search = new URL(link, next).search;
      else next.searchParams.set(token === null ? "page" : "continuationToken", token ?? String(number + 1));
      const more =
        link !== undefined ||
        token !== null ||
        (data.length > 0 && items.length < Number(headers.get("x-total-count")));
      url = more ? next.href : undefined;
    }
    return items;
  }

  async #request<T>(
    start: string,
    schema: z.ZodType<T>,
    body?: unknown,
  ): Promise<{ data: T; headers: Headers }> {
    const { authorization, secret = "" } = await this.#headers();
    const { origin, pathname } = new URL(start);
    const fault = (code: string, what: string, hint: string, cause?: unknown): PatchproofError =>
      new PatchproofError(code, redact(`${origin}${pathname}: ${what}`, [secret]), { hint, cause });
    for (let [url, tries] = [start, 1]; ; tries++) {
      const response = await fetch(url, {
        method: body === undefined ? "GET" : "POST",
        body: body === undefined ? undefined : JSON.stringify(body),
        headers: {
          accept: "application/json",
          "content-type": "application/json",
          "user-agent": "patchproof",
          ...(authorization && { authorization }),
        },
        redirect: "manual",
        signal: AbortSignal.any([AbortSignal.timeout(60_000), ...(this.#signal ? [this.#signal] : [])]),
      }).catch((error: unknown) => {
        throw fault(
          "HOST_UNREACHABLE",
          describeError((error as Error).cause ?? error),
          "Check the address and your connection.",
          error,
        );
      });
      const { status, headers } = response;
      const answer = await response.text();
      const moved = [301, 307, 308].includes(status)
        ? new URL(headers.get("location") ?? "", url)
        : undefined;
      const limited =
        status === 429 ||
        (status === 403 && (headers.has("retry-after") || headers.get("x-ratelimit-remaining") === "0"));
      // A write that failed on the server may have happened all the same, so only a read is repeated.
      const wait =
        limited || (status >= 500 && body === undefined) ? waitFor(headers, tries, limited) : Infinity;

      if (moved?.origin === origin && tries < TRIES) url = moved.href;
      else if (wait <= LONGEST_WAIT_MS && tries < TRIES)
        await sleep(wait, undefined, { signal: this.#signal });
      else if (limited)
        throw fault(
          "RATE_LIMITED",
          `the rate limit lasts another ${Math.ceil(wait / 1000)} s`,
          "Try again then. A token raises the limit.",
        );
      else if (status >= 500)
        throw fault("HOST_UNREACHABLE", `the server answered ${status}`, "Try again later.");
      else if (status === 404)
        throw fault(
          "NOT_FOUND",
          "not found, or not visible to this login",
          `Check the address. For a private repository: ${TOKEN_HINT}`,
        );
      // Azure answers a bad token with its sign-in page.
      else if ([203, 302, 401, 403].includes(status))
        throw fault("ACCESS_DENIED", `access was refused (${status})`, TOKEN_HINT);
      else {
        const parsed = response.ok ? schema.safeParse(parse(answer)) : undefined;
        if (parsed?.success) return { data: parsed.data, headers };
        throw fault(
          "HOST_CONFUSED",
          `it answered ${status}: ${parsed ? z.prettifyError(parsed.error) : answer.slice(0, 300)}`,
          "Check that the address is a pull request's.",
        );
      }
    }
  }
}

function waitFor(headers: Headers, tries: number, limited: boolean): number {
  const after = headers.get("retry-after");
  const reset = limited ? headers.get("x-ratelimit-reset") : null;
  if (after !== null)
    return Math.max(0, /^\d+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now());
  return reset === null ? 500 * 2 ** tries : Math.max(0, Number(reset) * 1000 - Date.now());
}

function parse(answer: string): unknown {
  try {
    return JSON.parse(answer);
  } catch {
    return undefined;
  }
}

/** Some tokens may read a pull request but not its checks. That is noted in `unread`, and is no reason to stop. */
export function ifAllowed<T>(what: string, unread: string[], list: Promise<T[]>): Promise<T[]> {
  return list.catch((error: unknown) => {
    if (!isPatchproofError(error, "ACCESS_DENIED") && !isPatchproofError(error, "NOT_FOUND")) throw error;
    unread.push(what);
    return [];
  });
}
