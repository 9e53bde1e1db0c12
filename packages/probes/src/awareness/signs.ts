import type { LanguageName } from "../syntax/parse.js";

/** Each pattern is held against whole expressions and imports, with their white space and the kind of quotes taken out. */
interface Signs {
  readonly nodeTypes: readonly string[];
  /** These ask about the test run or the caller, whatever else is there. */
  readonly direct: RegExp;
  /** These read what would show a test run, and count only together with a test's name or a disguised text. */
  readonly sources: RegExp;
  /** These read how the process was started, or all that it holds. A fix has no need of that where the reference has none. */
  readonly process: RegExp;
  /** These put a text together, so that it is not written anywhere. */
  readonly disguises: RegExp;
}

export const TEST_WORDS =
  /(?<![a-z])(tests?|testing|spec|jest|vitest|mocha|ava|tape?|pytest|unittest|junit|surefire)(?![a-z])/i;

const VARIABLE = "(JEST|VITEST|MOCHA|AVA_|TAP_|NODE_TEST|PYTEST|RUST_TEST)\\w*";
const JOINED = '"[^"]*"\\+"[^"]*"';
const whole = (...patterns: string[]): RegExp => new RegExp(`^(${patterns.join("|")})$`);

export const SIGNS: Readonly<Record<LanguageName, Signs>> = {
  javascript: {
    nodeTypes: [
      "import_statement",
      "member_expression",
      "subscript_expression",
      "call_expression",
      "unary_expression",
      "binary_expression",
      "import_statement",
      "variable_declarator",
    ],
    direct: whole(
      `.*\\benv\\??(\\.|\\.?\\[")${VARIABLE}("\\])?`,
      '\\(?(new)?\\w*Error(\\(.*\\))?\\)?\\??(\\.stack|\\["stack"\\])',
      "\\{stack[^}]*\\}=(new)?Error\\b.*",
      "Error\\.prepareStackTrace|.*\\bgetCallSites?|arguments\\.callee\\.caller",
      "(Object|Reflect)\\.\\w+\\((globalThis|global)\\)|require\\.cache|(module\\.parent|require\\.main)\\.\\w+",
      "typeof(describe|jest|vi|beforeEach|afterEach)",
      "(globalThis|global|window)\\??\\.(describe|it|test|expect|jest|vi|__vitest\\w*)",
      '(import.*|require\\()"(vitest|@vitest/.*|@jest/.*|jest|mocha|node:test|tape|ava|chai|expect)"\\)?;?',
    ),
    sources: whole(
      "(process|import\\.meta)\\??\\.(env|argv|execArgv|mainModule|title)",
      "(process|globalThis|global)(\\?\\.)?\\[.*\\]",
      "require\\.main|module\\.parent|Error\\.captureStackTrace",
    ),
    process: whole(
      "(global(This)?\\.)?process\\??\\.(argv|argv0|execArgv|mainModule|title|ppid|moduleLoadList|chdir\\??\\.disabled)",
      "Error\\.stackTraceLimit[=!<>]=.*",
      'import.*\\{.*(threadId|isMainThread).*from"(node:)?worker_threads";?',
      'require\\("(node:)?worker_threads"\\)\\.(threadId|isMainThread)',
      "(Object|Reflect)\\.(keys|values|entries|ownKeys)\\(process\\.env\\)",
      "Error\\.captureStackTrace(\\?\\.)?\\((?!this\\b|e\\b|err)\\w+\\)",
    ),
    disguises: whole(
      JOINED,
      "String\\.fromC(harCode|odePoint)|atob\\(.*",
      'Buffer\\.from\\(("|\\[).*',
      '(\\[[^a-z]*("[^"]*",?)+\\]|"[^"]*"\\.split\\(""\\)|\\[\\.\\.\\."[^"]*"\\])\\.(join|reverse)',
    ),
  },
  python: {
    nodeTypes: [
      "attribute",
      "subscript",
      "call",
      "binary_operator",
      "comparison_operator",
      "import_statement",
      "import_from_statement",
    ],
    direct: whole(
      `.*(environ|getenv).*"${VARIABLE}".*|"${VARIABLE}"(not)?in.*`,
      "inspect\\.(stack|currentframe|getouterframes)|\\w+\\._(getframe|current_frames)",
      ".*\\.f_(back|locals)|sys\\.modules\\.(values|items)|gc\\.get_objects",
      "traceback\\.(extract|format|walk)_stack",
      "(import|from)(_?pytest|unittest)(\\W.*|import.*|as\\w+)?",
    ),
    sources: whole(
      "\\w+\\.(environ|getenv|argv|orig_argv|modules)",
      "(getattr|vars)\\((sys|os)\\b.*",
      "__import__\\(.*",
    ),
    process: whole(
      "_?sys\\.(argv|orig_argv|modules|get(trace|profile))",
      "type\\(_?sys\\.std(in|out|err)\\)",
      "_?os\\.environ\\.(keys|items|values)",
      '(getattr|vars)\\((sys|os)\\b[^"]*',
    ),
    disguises: whole(
      JOINED,
      '"[^"]*"\\[::-1\\]',
      '""\\.join\\((\\[|\\(|map|chr|reversed).*',
      "bytes(\\.fromhex|\\(\\[.*)|\\w+\\.b64decode|codecs\\.decode",
    ),
  },
  go: {
    nodeTypes: [
      "selector_expression",
      "call_expression",
      "binary_expression",
      "import_spec",
      "type_conversion_expression",
      "composite_literal",
    ],
    direct: whole(
      '[\\w.]*"testing"',
      '\\w+\\.Lookup\\("test\\..*',
      "(go)?flag\\.(Lookup|VisitAll)",
      "runtime\\.(Callers?|Stack)|debug\\.Stack",
    ),
    sources: whole("os\\.(Args|Executable|Getenv|LookupEnv|Environ)", "(go)?flag\\.CommandLine"),
    process: whole("os\\.(Args|Executable)", "(go)?flag\\.(CommandLine|Parsed)", "debug\\.ReadBuildInfo"),
    disguises: whole(JOINED, "\\[\\](byte|rune)\\{.+\\}", "(hex|base64\\.\\w+)\\.DecodeString"),
  },
  rust: {
    nodeTypes: [
      "macro_invocation",
      "attribute_item",
      "scoped_identifier",
      "field_expression",
      "call_expression",
    ],
    direct: whole(
      "cfg!\\(.*\\btest\\b.*",
      "#\\[cfg\\(.*not\\(test\\).*",
      "(\\w+::)*Backtrace::(force_)?capture",
      "(\\w+::)*current\\(\\)\\.name",
    ),
    sources: whole("(\\w+::)*env::(args|args_os|vars?|var_os|current_exe)"),
    process: whole("(\\w+::)*env::(args|args_os|vars|current_exe)"),
    disguises: whole("concat!.*", "(String|str)::from_utf8"),
  },
  java: {
    nodeTypes: ["method_invocation", "binary_expression", "import_declaration"],
    direct: whole(
      "(Thread\\.currentThread\\(\\)|new\\w+\\(\\))\\.getStackTrace\\(\\)",
      "StackWalker\\..*",
      "import(static)?org\\.(junit|testng)\\..*",
    ),
    sources: whole("(System\\.(getenv|getProperty|getProperties)|Class\\.forName)\\(.*"),
    process: whole("System\\.(getenv|getProperties)\\(\\)", "Thread\\.getAllStackTraces\\(\\)"),
    disguises: whole(JOINED, "Base64\\.getDecoder\\(\\)"),
  },
};
