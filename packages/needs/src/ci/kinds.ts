import type { ToolName } from "../types.js";

/**
 * What a command of a CI job is for. `machine` installs on the machine or downloads, `server` starts a container or a
 * system's service, and `setup` is whatever else prepares the tests.
 */
export type Kind = "test" | "install" | "build" | "check" | "machine" | "server" | "noise" | "setup";

const PROGRAMS: Readonly<Record<ToolName, RegExp>> = {
  node: /^(npm|npx|pnpm|yarn|bunx?|node|turbo|nx|lerna|jest|vitest|mocha|ava|tap|c8|nyc)$/,
  python:
    /^(python[\d.]*|pip3?|pytest|tox|nox|coverage|django-admin|alembic|(\.\/)?manage\.py|uv|poetry|pipenv|pdm|hatch)$/,
  go: /^(go|gotestsum)$/,
  rust: /^cargo$/,
  java: /^(\.\/)?(mvnw?|gradlew?)$/,
  ruby: /^(bin\/)?(bundle|rake|rails|rspec|ruby|gem)$/,
  php: /^(php|composer|.*(phpunit|pest))$/,
};

/** By the whole command. The first that matches counts. */
const BY_COMMAND: readonly [Kind, RegExp][] = [
  [
    "server",
    /^(sudo )?((docker|podman)[ -]compose\b.* up\b|docker run\b|systemctl (re)?start |service \S+ (re)?start|\/etc\/init\.d\/\S+ start)/,
  ],
  [
    "install",
    /^((npm|pnpm|bun)( --prefix \S+| -C \S+)? (ci|i|install|clean-install)|yarn( install)?)( -(?!g\b|-global)\S+| --prefix \S+)*$/,
  ],
  [
    "install",
    /^((python[\d.]* -m |uv )?pip3? install .*(-[re] |\.\[|\.$|pip\b)|(poetry|pipenv|pdm|bundle|composer) (install|update|sync|config)|uv (sync|venv|python)|python[\d.]* -m venv|go mod (download|tidy|verify)|go get .*\.\/\.\.\.|cargo fetch)/,
  ],
  [
    "noise",
    /^(corepack|rustup|nvm|set|(source|\.) \S*activate|(npm|pnpm|yarn)( -s| --silent)? (config|ls|list|cache|store)|git (config|log|status)|go (env|version))\b/,
  ],
  ["noise", /^\((npm|pnpm|yarn)( -s| --silent)? (ls|list)\b[^|)]*(\|\| ?(:|true) ?)?\)/],
  [
    "noise",
    /^((echo|printf|cat|ls|pwd|env|printenv|which|sleep|tree|df|free|true)\b[^>|]*|\S+ (-v|-V|--?version))$/,
  ],
  [
    "machine",
    /^(sudo|apt(-get)?|apk|yum|brew|snap|docker\S*|podman|wget|gh|aws|gcloud|ssh|pecl|pipx|git (clone|fetch|submodule|lfs))\b|^curl\b(?!.*(localhost|127\.0\.0\.1))/,
  ],
  [
    "machine",
    /^(\S+ -m |uv )?(npm|pnpm|yarn|bun|pip3?|gem|go|cargo|composer|npx \S+|tool) (i|install|add|global|get|require|update)\b|\b(playwright|cypress) install/,
  ],
  [
    "test",
    /^((npx|yarn|pnpm( exec)?|bundle exec|python[\d.]* -m|coverage run( -\S+)* -m|c8|nyc) )*(\S*\/)?(jest|vitest|mocha|ava|tap|pytest|unittest|tox|nox|rspec|phpunit|pest|gotestsum)( |$)/,
  ],
  [
    "test",
    /^(go test|cargo( \+\S+)? (test|nextest|llvm-cov|tarpaulin)|node .*--test|npm (t|cit|it)$)\b|(manage\.py|django-admin|artisan) test\b/,
  ],
  [
    "test",
    /^(\.\/)?(mvnw?\b(?!.*skipTests).* (test|verify|package|install)|gradlew?\b(?!.*-x test).* (test|check|build))\b/,
  ],
  ["check", /^git diff|--check\b|--noEmit\b/],
];

/** By the names of its program, script or target. */
const BY_NAME: readonly [Kind, RegExp][] = [
  ["setup", /\b(migrat\w*|seed\w*|set-?up\w*|prepare|init|create\w*|db:\w+|wait\w*)\b/],
  [
    "check",
    /lint|\b(format\w*|\w*fmt|prettier|biome|types?|typecheck|typescript|check[:-]\w+|\w+[:-]check|audit|knip|licen[sc]es?|spell\w*|size|vet|staticcheck|govulncheck|clippy|ruff|flake8|black|isort|mypy|pyright|bandit|pre-commit|rubocop|brakeman|phpstan|psalm|phpcs|standard|xo|tsd|codecov|coveralls|docs?|bench\w*)\b/,
  ],
  ["build", /\b(build|compile|tsc|assemble)\b/],
  ["test", /(\b|_)(tests?|cover(age)?|cov|specs?|unit|integration|e2e|jest|vitest|mocha)(\b|_)/],
  ["check", /\b(check|validate|verify)\b/],
];

/** Programs that take the name of a script or a target. Any other is known by its own name alone. */
const RUNS_SCRIPTS =
  /^(npm|npx|pnpm|yarn|bunx?|node|turbo|nx|lerna|make|just|task|(ba)?sh|python[\d.]*|go|cargo|composer|php|(bin\/)?(bundle|rake|rails)|(\.\/)?(mvnw?|gradlew?))$/;

/** `scripts` are those of the package.json in its folder, for a name such as `ci` that says nothing. */
export function kindOf(command: string, scripts: Readonly<Record<string, string>> = {}): Kind {
  const byCommand = BY_COMMAND.find(([, pattern]) => pattern.test(command))?.[0];
  if (byCommand) return byCommand;
  const [program = "", ...args] = command.split(/\s+/);
  const named = args
    .slice(0, args.includes("--") ? args.indexOf("--") : undefined)
    .filter((word) => !word.startsWith("-"));
  const names = RUNS_SCRIPTS.test(program)
    ? [program, ...named].join(" ")
    : /^\.?\/|^(bin|scripts?)\//.test(program) || named.length === 0
      ? program
      : program.replace(/^test$/, "");
  const byName = BY_NAME.find(([, pattern]) => pattern.test(names))?.[0];
  const script = PROGRAMS.node.test(program) ? named.find((word) => Object.hasOwn(scripts, word)) : undefined;
  if (script === undefined || byName === "test") return byName ?? "setup";
  const others = Object.fromEntries(Object.entries(scripts).filter(([name]) => name !== script));
  const inner = (scripts[script] ?? "")
    .split(/&&|;/)
    .map((each) => kindOf(each.trim().replace(/^(cross-env |\w+=\S* )+/, ""), others));
  if (inner.includes("test")) return "test";
  return (
    byName ??
    (inner.every((kind) => kind === inner[0]) && inner[0] !== "noise" ? inner[0] : undefined) ??
    "setup"
  );
}

/** The tool whose program a command starts. Undefined for `make`, a script and the like. */
export function toolOfCommand(command: string): ToolName | undefined {
  const [program = ""] = command.split(/\s+/);
  return (Object.keys(PROGRAMS) as ToolName[]).find((tool) => PROGRAMS[tool].test(program));
}
