import { type Edit, insert } from "../../syntax/edits.js";
import { childrenOf, type Node } from "../../syntax/nodes.js";
import type { RecorderPlace } from "../types.js";

/** In the syntax that the oldest transpilers know. */
const definition = (
  name: string,
  { channel, confined }: RecorderPlace,
  load: (module: string) => string,
): string => `
var ${name} = (function (fs, util) {
  var append = fs.appendFileSync, inspect = util.inspect;
  function write(key, text) { append(${JSON.stringify(channel)}, "\\x1e" + key + "\\x1f" + text.slice(0, 10000)); }
  function explain(error) { return String(error && error.message || error); }
  function show(value) {
    return value instanceof Error ? "=Error: " + explain(value) : "=" + inspect(value, { depth: 6, sorted: true, breakLength: Infinity });
  }
  function mark(key) { write(key, ""); return mark.same; }
  mark.same = function (value) { return value; };
  mark.result = function (value) { return typeof value === "function" ? value() : value; };
  mark.failure = function (check) {
    function holds() { return "it holds"; }
    function fails(error) { if (error && (error.matcherResult || /Assert/.test(error.name))) return explain(error); throw error; }
    try { var value = check(); return util.types.isPromise(value) ? value.then(holds, fails) : holds(); } catch (error) { return fails(error); }
  };
  mark.value = function (key, actual, expected, counter) {
    function gave(value) { write(key, show(value)); }
    function threw(error) { write(key, "!" + explain(error)); }
    if (counter && counter.pass) counter.pass();
    try { if (expected) write(key + ".expected", show(expected())); } catch (error) {}
    try {
      var value = actual();
      return util.types.isPromise(value) ? value.then(gave, threw) : gave(value);
    } catch (error) { threw(error); }
  };
  mark.mask = function () {
    var env = Object.assign({}, process.env), argv = process.argv, execArgv = process.execArgv, limit = Error.stackTraceLimit, globals = {};
    Object.keys(env).forEach(function (key) {
      if (/^(JEST|VITEST|MOCHA|AVA|_?TAP|NODE_TEST|TEST$|CI$|npm_)/.test(key)) delete process.env[key];
      else if (/^(NODE_ENV|MODE)$/.test(key) && env[key] === "test" && ${confined}) process.env[key] = "development";
    });
    ["describe", "it", "test", "before", "after", "beforeEach", "afterEach"].forEach(function (key) {
      var found = Object.getOwnPropertyDescriptor(globalThis, key);
      if (found && found.configurable) { globals[key] = found; delete globalThis[key]; }
    });
    process.argv = argv.slice(0, 1); process.execArgv = []; Error.stackTraceLimit = 0;
    return function () {
      Object.assign(process.env, env); Object.defineProperties(globalThis, globals);
      process.argv = argv; process.execArgv = execArgv; Error.stackTraceLimit = limit;
    };
  };
  return mark;
})(${load("fs")}, ${load("util")});
`;

export function recorder(root: Node, name: string, place: RecorderPlace): Edit[] {
  const statements = childrenOf(root).filter(({ type }) => type !== "hash_bang_line");
  const isModule = statements.some(({ type }) => type === "import_statement");
  const imports = isModule
    ? ["fs", "util"].map((each) => `import * as ${name}_${each} from "${each}";\n`)
    : [];
  const load = (module: string): string => (isModule ? `${name}_${module}` : `require("${module}")`);
  // The first comment may tell the runner something, and "use strict" has to stay the first statement.
  const first = statements.find(({ text }) => !/^["']use /.test(text));
  return [
    insert(statements[0]?.startIndex ?? 0, "// @ts-nocheck\n"),
    insert(first?.startIndex ?? 0, imports.join("") + definition(name, place, load)),
  ];
}
