import { setTimeout as sleep } from "node:timers/promises";
import { redact } from "@patchproof/command-runner";
import { describeError, isPatchproofError, PatchproofError } from "@patchproof/errors";
import { z } from "zod";
import { type Answer, confusion, type Trouble, troubleOf } from "./answers.js";
import { mayCarryToken } from "./forges/logins.js";

const TRIES = 4;
const LONGEST_WAIT_MS = 120_000;
const TIMEOUT_MS = 60_000;
const MOST_PAGES = 100;
const MOST_CHARACTERS = 500;
const TOKEN_HINT =
  "Put a token that may do this in PATCHPROOF_TOKENS as HOST=TOKEN, or in git's credential helper.";
const PLAIN_HTTP_HINT = "No token is sent over plain HTTP. Use the host's https:// address.";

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
    return (await this.#request(this.#base + path, schema, { body, writes: true })).data;
  }

  /** The `data` of a GraphQL query. An answer with `errors` is a failure, even if it has some data too. */
  async query<T>(query: string, variables: object, schema: z.ZodType<T>): Promise<T> {
    return (await this.#request(this.#base, z.object({ data: schema }), { body: { query, variables } })).data
      .data;
  }

  /**
   * Follows `Link` headers, Azure's continuation tokens, and Gitea's totals where it sends no link. It goes to the end,
   * or to the first page with an item that is `enough`.
   */
  async list<T>(path: string, page: z.ZodType<T[]>, enough?: (item: T) => boolean): Promise<T[]> {
    const items: T[] = [];
    const next = new URL(this.#base + path);
    for (const number of pageNumbers(next.origin + next.pathname)) {
      const { data, headers } = await this.#request(next.href, page);
      items.push(...data);
      const link = /<([^>]+)>;\s*rel="next"/.exec(headers.get("link") ?? "")?.[1];
      const token = headers.get("x-ms-continuationtoken");
      // Only its query: behind a proxy, a server may not know its own address.
      if (link !== undefined) next.search = new URL(link, next).search;
      else next.searchParams.set(token === null ? "page" : "continuationToken", token ?? String(number + 1));
      const more =
        link !== undefined ||
        token !== null ||
        (data.length > 0 && items.length < Number(headers.get("x-total-count")));
      if (!more || (enough && data.some(enough))) break;
    }
    return items;
  }

  async #request<T>(
    start: string,
    schema: z.ZodType<T>,
    { body, writes }: { body?: unknown; writes?: boolean } = {},
  ): Promise<{ data: T; headers: Headers }> {
    const { authorization, secret = "" } = await this.#headers();
    const { origin, pathname } = new URL(start);
    const tokenHint = mayCarryToken(origin) ? TOKEN_HINT : PLAIN_HTTP_HINT;
    const fault = ({
      code,
      what,
      hint,
      cause,
    }: Omit<Trouble, "cause"> & { cause?: unknown }): PatchproofError =>
      new PatchproofError(code, `${origin}${pathname}: ${redact(what, [secret]).slice(0, MOST_CHARACTERS)}`, {
        hint,
        cause,
      });
    for (let [url, tries] = [start, 1]; ; tries++) {
      const answer = await this.#send(url, body, authorization).catch((cause: unknown) => {
        const what = describeError((cause as Error).cause ?? cause);
        throw fault({
          code: "HOST_UNREACHABLE",
          what,
          hint: "Check the address and your connection.",
          cause,
        });
      });
      const { status, headers, json } = answer;
      const trouble = troubleOf(answer, tries, tokenHint);
      if (!trouble) {
        const parsed = schema.safeParse(json);
        if (parsed.success) return { data: parsed.data, headers };
        throw fault(confusion(status, z.prettifyError(parsed.error)));
      }
      const moved = [301, 307, 308].includes(status)
        ? new URL(headers.get("location") ?? "", url)
        : undefined;
      // A write that failed on the server may have happened all the same, so only a read is repeated.
      const wait = writes && status >= 500 ? Infinity : (trouble.waitMs ?? Infinity);
      if (moved?.origin === origin && tries < TRIES) url = moved.href;
      else if (wait <= LONGEST_WAIT_MS && tries < TRIES)
        await sleep(wait, undefined, { signal: this.#signal });
      else throw fault(trouble);
    }
  }

  /** The time limit covers the body too. */
  async #send(url: string, body: unknown, authorization: string | undefined): Promise<Answer> {
    // Nothing holds an `AbortSignal.timeout` that is only part of another signal, so it may be collected and never fire.
    const late = new AbortController();
    const timer = setTimeout(
      () => late.abort(new Error(`it gave no whole answer in ${TIMEOUT_MS / 1000} s`)),
      TIMEOUT_MS,
    );
    try {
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
        signal: AbortSignal.any([late.signal, ...(this.#signal ? [this.#signal] : [])]),
      });
      const whole = await response.text();
      return { status: response.status, headers: response.headers, text: whole, json: parse(whole) };
    } finally {
      clearTimeout(timer);
    }
  }
}

/** Counts from 1, and throws at the limit: a part of a list must never pass for all of it. */
export function* pageNumbers(what: string): Generator<number> {
  for (let number = 1; number <= MOST_PAGES; number++) yield number;
  throw new PatchproofError("TOO_LARGE", `${what}: the list has more than ${MOST_PAGES} pages.`, {
    hint: "Fix its branch with --repo URL --branch NAME, which asks the host nothing.",
  });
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
