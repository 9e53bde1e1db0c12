import { describeError, PatchproofError } from "@patchproof/errors";
import { Redis, type RedisOptions } from "ioredis";
import type { z } from "zod";
import { PREFIX } from "./protocol.js";

const CONNECT_MS = 4000;

export interface Server {
  /** Safe to print. */
  readonly name: string;
  readonly options: RedisOptions;
}

/** No message repeats the address, since it may hold a password. */
export function parseServer(address: string): Server {
  try {
    const { protocol, host, hostname, port, username, password, pathname, search, hash } = new URL(
      address.trim(),
    );
    if (!/^rediss?:$/.test(protocol) || !hostname || !/^(\/\d*)?$/.test(pathname) || search || hash)
      throw new Error();
    const options = {
      host: hostname.replace(/^\[|\]$/g, ""),
      port: Number(port || 6379),
      db: Number(pathname.slice(1)),
      username: decodeURIComponent(username) || undefined,
      password: password ? decodeURIComponent(password) : process.env.PATCHPROOF_QUEUE_PASSWORD,
      tls:
        protocol === "rediss:"
          ? { servername: /^[\d.]+$|:/.test(hostname) ? undefined : hostname }
          : undefined,
    };
    return { name: `${protocol}//${host}${pathname}`, options };
  } catch {
    throw new PatchproofError("BAD_QUEUE", "The queue's address is not a Redis URL.", {
      hint: "Give redis://HOST:PORT/DB, or rediss:// for TLS. Put the password in PATCHPROOF_QUEUE_PASSWORD, or percent-encode it.",
      badInput: true,
    });
  }
}

/** The first connection has to work at once. After that, commands wait for as long as Redis is away. */
export async function connect(
  { name, options }: Server,
  notify: (text: string) => void = () => undefined,
): Promise<Redis> {
  const redis = new Redis({ ...options, maxRetriesPerRequest: null, retryStrategy: () => 500 });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((ready, failed) => {
      timer = setTimeout(() => failed(new Error("it did not answer")), CONNECT_MS);
      redis.on("error", failed).once("ready", ready);
    });
  } catch (error) {
    redis.disconnect();
    const reason = describeError(error) || String((error as NodeJS.ErrnoException).code);
    throw new PatchproofError("QUEUE_UNREACHABLE", `Cannot use Redis at ${name}: ${reason}`, {
      hint: /AUTH|WRONGPASS/.test(reason)
        ? "Set PATCHPROOF_QUEUE_PASSWORD to its password."
        : reason.includes("certificate")
          ? "Name its certificate authority's file in NODE_EXTRA_CA_CERTS."
          : "Check that it runs there. With TLS, the address starts with rediss://.",
      badInput: true,
    });
  } finally {
    clearTimeout(timer);
  }
  let away = false;
  const tell = (now: boolean, text: string): void => {
    if (away !== now) notify(text);
    away = now;
  };
  return redis
    .on("reconnecting", () => tell(true, `Redis at ${name} is away. Waiting for it.`))
    .on("ready", () => tell(false, "Redis is back."));
}

/** Those of one run, or of all. */
export async function keysOf(redis: Redis, run = "*"): Promise<string[]> {
  const batches = await redis.scanStream({ match: `${PREFIX}:${run}:*`, count: 1000 }).toArray();
  // A scan may give a key twice.
  return [...new Set((batches as string[][]).flat())];
}

/** A channel is heard in every database, so its name says which one is meant. */
export function channelOf({ options }: Server, topic: string): string {
  return `patchproof:${options.db ?? 0}:${topic}`;
}

/** Hands over the messages that fit the schema. */
export async function listen<T>(
  server: Server,
  topic: string,
  schema: z.ZodType<T>,
  hear: (message: T) => void,
): Promise<Redis> {
  const redis = await connect(server);
  redis.on("message", (_: string, text: string) => {
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch {
      return;
    }
    const { data } = schema.safeParse(value);
    if (data !== undefined) hear(data);
  });
  await redis.subscribe(channelOf(server, topic));
  return redis;
}

/** Such messages are repeated, so one that cannot be sent now is dropped. */
export async function announce(redis: Redis, server: Server, topic: string, message: object): Promise<void> {
  if (redis.status === "ready")
    await redis.publish(channelOf(server, topic), JSON.stringify(message)).catch(() => undefined);
}

/** Waits for `work`, but not for a Redis that is away. Whether it failed is not told. */
export async function atMost(ms: number, work: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  await Promise.race([work.catch(() => undefined), new Promise((late) => (timer = setTimeout(late, ms)))]);
  clearTimeout(timer);
}
