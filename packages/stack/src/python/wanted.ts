import { splitCommand } from "@patchproof/command-runner";
import { keysAt, valueAt } from "../mixed.js";

const FOR_TESTS = /^((unit[-_]?)?tests?|testing|dev|develop(ment)?)$/i;

/** Those that are meant for tests; only if there are none, those for development, which hold linters too. */
export function forTests(names: readonly string[]): string[] {
  const fitting = [...new Set(names)].filter((name) => FOR_TESTS.test(name));
  const own = fitting.filter((name) => /test/i.test(name));
  return own.length > 0 ? own : fitting;
}

/** The values of a flag of `uv run` in a test command. That is left out when the tests run, so the install stands in. */
export function askedFor(command: string | undefined, flag: string): string[] {
  const pattern = new RegExp(`\\s--(?:${flag})[ =]('[^']*'|"[^"]*"|\\S+)`, "g");
  const flags = /\buv run\b.*?(?<!--with)\s(?=(?:python[\d.]*|pytest|coverage)(?:\s|$))/.exec(command ?? "");
  return Array.from((flags?.[0] ?? "").matchAll(pattern)).flatMap(
    ([, value = ""]) => splitCommand(value) ?? [],
  );
}

/** The entries of a table of extras or groups that the tests need: by their names, or else those that hold pytest. */
export function setsForTests(project: unknown, table: string): string[] {
  const names = keysAt(project, table);
  const named = forTests(names);
  const holdsPytest = (name: string): boolean =>
    /"pytest(?![\w-])/.test(JSON.stringify(valueAt(project, `${table}.${name}`) ?? ""));
  return named.length > 0 ? named : names.filter(holdsPytest).slice(0, 1);
}

/** What Poetry's own tables hold for the tests, by name, for when pip has to stand in. */
export function poetryRequirements(project: unknown): string[] {
  const groups = setsForTests(project, "tool.poetry.group").map((name) => `group.${name}.dependencies`);
  return (groups.length > 0 ? groups : ["dev-dependencies"]).flatMap((table) => {
    const entries = Object.entries(valueAt(project, `tool.poetry.${table}`) ?? {});
    // The name of a folder or a git repository would mean some other package in an index.
    const inIndex = (spec: unknown): boolean =>
      typeof spec === "string" || valueAt(spec, "version") !== undefined;
    return entries.flatMap(([name, spec]) =>
      inIndex(spec) && valueAt(spec, "source") === undefined ? [name] : [],
    );
  });
}
