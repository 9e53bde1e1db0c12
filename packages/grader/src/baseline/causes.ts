/** Something outside the code that makes tests fail. */
export interface Cause {
  /** Completes "They fail because …". */
  readonly words: string;
  /** The key that mends it, as a user would write it. */
  readonly key: string;
  /** The line of the message that shows it. */
  readonly line: string;
}

interface Rule extends Omit<Cause, "line"> {
  readonly signs: readonly RegExp[];
  /** It could as well be the very work that a task asks for, so it counts only with a patch that is known to be right. */
  readonly onlyWithReference?: true;
}

const SERVERS_BY_PORT = { 5432: "postgres", 3306: "mysql", 6379: "redis", 27017: "mongodb" };
const SERVERS_BY_CLIENT = {
  postgres: /pg-pool|psycopg|PG::|pgx|postgres/i,
  mysql: /mysql/i,
  redis: /redis/i,
  mongodb: /mongo/i,
};
const SOME_SERVICE = "services: { db: { use: KIND } }";
const A_VARIABLE = String.raw`[A-Z][A-Z\d]*_[A-Z\d_]+`;

/** The first that fits counts. The signs are what other programs print. */
const RULES: readonly Rule[] = [
  {
    words: "a connection is refused",
    key: SOME_SERVICE,
    signs: [
      /ECONNREFUSED|[Cc]onnection refused|Can't (connect to|reach) .*server|Mongo\w*(ServerSelection|Network)Error/,
      /buffering timed out after|MaxRetriesPerRequestError|connection to server on socket .* failed|Unable to acquire a connection/,
      // When localhost has two addresses, Node gives no message at all.
      /AggregateError:?\s+at .*(pg-pool|\/pg\/|mysql|redis|node:net)/,
    ],
  },
  {
    words: "a host cannot be reached",
    key: "network: true` or `services",
    signs: [
      /\b(ENOTFOUND|EAI_AGAIN|ENETUNREACH)\b|no such host|Name or service not known|failure in name resolution|[Nn]etwork is unreachable/,
    ],
  },
  {
    words: "a file of variables is missing",
    key: "files: { .env: { content: … } }",
    signs: [/\.env[\w.]*: not found|(ENOENT|No such file).*\.env\b/],
  },
  {
    words: "a variable is not set",
    key: "env: { NAME: VALUE }",
    signs: [
      /(missing|invalid|required|undefined|unset) (required )?env(ironment)? ?var|env(ironment)? ?var(iable)?s?\b.{0,60}(not (set|found|defined)|missing|required|must be)/i,
      new RegExp(
        String.raw`${A_VARIABLE}\W{0,2} (env(ironment)? var(iable)? )?(is |was )?(not set|must be (set|defined|provided)|(is )?(required|missing))`,
      ),
      new RegExp(String.raw`KeyError: '${A_VARIABLE}'|env must have required property`),
    ],
  },
  {
    words: "the toolchain has another version than they need",
    key: "tools: { NAME: VERSION }",
    signs: [
      /node: bad option|ERR_UNKNOWN_BUILTIN_MODULE|No such built-in module|NODE_MODULE_VERSION|module 'node:.*' does not provide|requires (at least )?Node/i,
      /\b((Object|Map)\.groupBy|Promise\.withResolvers|Array\.fromAsync) is not a function|Unknown file extension "\.[cm]?ts"/,
      /requires [Gg]o ?(>= ?)?1\.|is not in (GOROOT|std)|invalid go version|undefined: (errors|strings|bytes|slices|maps|sync|atomic|reflect|context|testing|time)\.[A-Z]/,
      /requires a different Python|No module named '(tomllib|distutils|imp)'|cannot import name '\w+' from '(typing|collections|enum|datetime)'/,
      /requires rustc|feature `edition\d+` is required|UnsupportedClassVersionError|invalid (target|source) release|release version \d+ not supported/,
      /Your Ruby version is|require a PHP version/,
    ],
  },
  {
    words: "the database is not prepared",
    key: "commands: { setup: … }",
    signs: [
      /(database|role) ".*" does not exist|Unknown database|Access denied for user|password authentication failed|extension ".*" is not available/,
    ],
  },
  {
    words: "the database has no tables",
    key: "commands: { setup: … }",
    signs: [/relation ".*" does not exist|Table '.*' doesn't exist|no such table/],
    onlyWithReference: true,
  },
  {
    words: "their runner is not installed",
    key: "commands: { install: … }",
    signs: [
      /No module named '?pytest\b/,
      /sh: (line )?(\d+: )?(vitest|jest|mocha|ava|tape?|pytest|rspec|phpunit): (command )?not found/,
    ],
  },
  {
    words: "a program is missing",
    key: "tools` or `commands: { install: … }",
    signs: [
      /sh: (line )?(\d+: )?[\w.+-]+: (command )?not found|spawn(Sync)? [\w.+-]+ ENOENT|executable file not found|Executable doesn't exist at/,
    ],
    onlyWithReference: true,
  },
];

/** What a failure's message blames, if that is outside the code. */
export function causeIn(message: string, hasReference: boolean): Cause | undefined {
  for (const { words, key, signs, onlyWithReference } of RULES) {
    const found =
      onlyWithReference && !hasReference ? undefined : signs.map((sign) => sign.exec(message)).find(Boolean);
    if (!found) continue;
    const start = Math.max(message.lastIndexOf("\n", found.index) + 1, found.index - 100);
    const line = message.slice(start).replace(/\n.*/s, "").trim().slice(0, 200);
    return { words, line, key: key === SOME_SERVICE ? keyOfServer(message) : key };
  }
  return undefined;
}

function keyOfServer(message: string): string {
  const kind =
    Object.entries(SERVERS_BY_PORT).find(([port]) => message.includes(port))?.[1] ??
    Object.entries(SERVERS_BY_CLIENT).find(([, client]) => client.test(message))?.[0];
  return kind === undefined ? "services" : SOME_SERVICE.replace("KIND", kind);
}

/** An application that cannot reach its database answers 500 and logs why, so its tests' own messages name no cause. */
export function findClue(output: string): string | undefined {
  const ports = Object.keys(SERVERS_BY_PORT).join("|");
  return new RegExp(
    String.raw`ECONNREFUSED \S{0,40}:(${ports})\b|\b(${ports})\b.{0,60}[Cc]onnection refused`,
  ).exec(output)?.[0];
}
