import { type Command, quoteWord } from "@patchproof/command-runner";
import { keysAt, valueAt } from "../mixed.js";
import type { Files, Remedy, SharedInstall } from "../types.js";
import { askedFor, forTests, poetryRequirements, setsForTests } from "./wanted.js";

export const REQUIREMENTS = /^(requirements\/[^/]+|[^/]*requirements[^/]*)\.txt$/;
const VENV = '"$PATCHPROOF_TOOLS/venv"';
// As a variable, since the pip that fetches a build backend is not given the flag.
const PIP = "PIP_RETRIES=2 python -m pip install --disable-pip-version-check --no-input";
// Bytecode goes by the second and the size of its source, so it could outlive a patch, or a move to another workspace.
const TIDY = `find . -name __pycache__ -prune -exec rm -rf {} +; find ${VENV} -name '__editable__*.pyc' -delete`;
const ON_PATH = `python -c 'import os, sys, sysconfig; print(os.path.abspath(sys.argv[1]), file=open(sysconfig.get_path("purelib") + "/project.pth", "w"))'`;
const RECORD = `python -c 'import importlib.metadata as m; print(*sorted("%s==%s" % (d.metadata["Name"], d.version) for d in m.distributions()), sep="\\n")' >"$PATCHPROOF_TOOLS/packages.txt"`;

export interface PythonInstall {
  readonly manager: "uv" | "poetry" | "pip";
  readonly evidence: string;
  readonly install: readonly Command[];
  readonly remedies: readonly Remedy[];
  readonly shared?: SharedInstall;
}

/** An environment of the workspace's own, in which the project is installed so that imports reach the checkout. */
export async function planInstall(
  files: Files,
  project: unknown,
  needsPytest: boolean,
  testCommand?: string,
): Promise<PythonInstall> {
  const has = (path: string): boolean => files.paths.includes(path);
  const isPackage =
    has("setup.py") ||
    ["project", "tool.poetry", "build-system"].some((key) => valueAt(project, key) !== undefined);
  const legacy = `${(await files.read("setup.py")) ?? ""}\n${(await files.read("setup.cfg")) ?? ""}`;
  const sets = (table: string, flag: string, all: string): string[] =>
    keysAt(project, table).filter(
      (name) =>
        testCommand?.includes(` --${all}`) === true ||
        [...setsForTests(project, table), ...askedFor(testCommand, flag)].includes(name),
    );
  const ownExtras = ["project.optional-dependencies", "tool.poetry.extras"].flatMap((table) =>
    sets(table, "extra", "all-extras"),
  );
  const legacyExtras = Array.from(
    legacy.matchAll(/(?:["']|^)(\w+)["']?\s*[:=]\s*(?:\[|$|\w)/gm),
    ([, name = ""]) => name,
  );
  const extras = [...new Set(ownExtras.length > 0 ? ownExtras : forTests(legacyExtras))];
  const groups = sets("dependency-groups", "group|only-group", "all-groups");
  const added = askedFor(testCommand, "with");
  const lists = files.paths.filter((path) => REQUIREMENTS.test(path));
  const purpose = (path: string): string => path.replace(/requirements|\.txt$|[/_.-]/g, "");
  const wantedLists = ["", "base", ...forTests(lists.map(purpose))];
  const declared = ["dependencies", ...extras.map((name) => `optional-dependencies.${name}`)]
    .flatMap((key) => valueAt(project, `project.${key}`) ?? [])
    .map(String);
  const others = [
    ...lists.filter((path) => wantedLists.includes(purpose(path))).flatMap((path) => ["-r", path]),
    ...groups.flatMap((group) => membersOf(project, group, [])),
    ...poetryRequirements(project),
    ...added,
    ...(needsPytest ? ["pytest"] : []),
  ];

  const wanted = [
    ...(isPackage ? ["-e", extras.length > 0 ? `.[${extras.join(",")}]` : "."] : []),
    ...others,
  ];

  const script = (...lines: string[]): Command[] => [...lines, TIDY, RECORD].map((shell) => ({ shell }));
  const venv = (flags: string): string => `test -x ${VENV}/bin/python || python3 -m venv ${flags} ${VENV}`;
  const pip = (args: readonly string[]): Command[] =>
    args.length > 0
      ? script(venv(""), `${PIP} ${args.map(quoteWord).join(" ")}`)
      : script(venv("--without-pip"));
  const withPip = pip(wanted);
  const application: Remedy = {
    symptom: "Multiple top-level (packages|modules)|Unable to determine which files to ship",
    note: "the project is no package, so only its dependencies were installed",
    install: pip([...declared, ...others]),
  };
  const offline: Remedy = {
    symptom: "No matching distribution|ensurepip is not|Failed to (fetch|download)|All attempts to connect",
    note: "packages cannot be had, so those of this machine's Python were used",
    install: script(
      `rm -rf ${VENV}`,
      venv("--system-site-packages --without-pip"),
      ...(isPackage ? [`${PIP} --no-build-isolation --no-deps -e .`] : []),
    ),
  };
  const root =
    files.paths.some((path) => /^src\/[^/]+(\/__init__)?\.py$/.test(path)) && !has("src/__init__.py")
      ? "src"
      : ".";
  const unbuilt: Remedy = {
    symptom: "BackendUnavailable|No module named pip|invalid command 'bdist_wheel'",
    note: "the project cannot be built either, so its source was put on the import path",
    install: script(`rm -rf ${VENV}`, venv("--system-site-packages --without-pip"), `${ON_PATH} ${root}`),
  };
  const locked = (manager: "uv" | "poetry", evidence: string, ...lines: string[]): PythonInstall => ({
    manager,
    evidence,
    install: script(...lines),
    remedies: [
      {
        symptom: `${manager}: (command )?not found|No module named '${manager}'`,
        note: `${manager} is not on this machine, so pip resolved the versions afresh`,
        install: withPip,
      },
      offline,
      unbuilt,
    ],
  });
  const addRest = (command: string): string[] => [
    ...(added.length > 0 ? [[command, ...added.map(quoteWord)].join(" ")] : []),
    ...(needsPytest ? [`python -c 'import pytest' 2>/dev/null || ${command} pytest`] : []),
  ];

  if (has("uv.lock")) {
    const flags = [
      ...(valueAt(project, "tool.uv.workspace") === undefined ? [] : ["--all-packages"]),
      ...extras.map((name) => `--extra=${name}`),
      ...groups.map((name) => `--group=${name}`),
    ];
    return locked(
      "uv",
      "uv.lock",
      ["uv sync", ...flags.map(quoteWord)].join(" "),
      ...addRest(`uv pip install --python ${VENV}`),
    );
  }
  if (has("poetry.lock") || valueAt(project, "tool.poetry") !== undefined) {
    // A manifest for grading is merged from two, and then fits neither's lockfile.
    const relock =
      "poetry check --lock >/dev/null 2>&1 || [ ! -f poetry.lock ] || poetry lock --no-update 2>/dev/null || poetry lock";
    const command = `export VIRTUAL_ENV=${VENV} POETRY_KEYRING_ENABLED=false\n${relock}\npoetry install --no-interaction`;
    // Poetry installs every group that is not marked as optional, and no extra.
    const optional = [...new Set([...setsForTests(project, "tool.poetry.group"), ...groups])].filter(
      (name) => valueAt(project, `tool.poetry.group.${name}.optional`) === true,
    );
    const flags = [
      ...optional.map((name) => `--with=${name}`),
      ...ownExtras.map((name) => `--extras=${name}`),
    ];
    return locked(
      "poetry",
      has("poetry.lock") ? "poetry.lock" : "tool.poetry",
      venv(""),
      [command, ...flags.map(quoteWord)].join(" "),
      ...addRest(PIP),
    );
  }
  const inputs: Record<string, string> = {};
  for (const path of lists) inputs[path] = (await files.read(path)) ?? "";
  // A requirement on the project itself would bring a published release of it.
  const own = new RegExp(`^${String(valueAt(project, "project.name")).replace(/\W/g, ".")}(?![\\w-])`, "i");
  const needed = [...declared, ...others].filter((requirement) => !own.test(requirement));
  return {
    shared:
      needed.length > 0 ? { inputs, install: pip(needed), withRemedies: false, rest: withPip } : undefined,
    manager: "pip",
    evidence: wanted.join(" ") || "nothing to install",
    install: withPip,
    remedies: [application, offline, unbuilt],
  };
}

/** pip reads dependency groups only since 25.1. */
function membersOf(project: unknown, group: string, path: readonly string[]): string[] {
  const members = valueAt(project, `dependency-groups.${group}`);
  if (!Array.isArray(members) || path.includes(group)) return [];
  return members.flatMap((member: unknown) =>
    typeof member === "string"
      ? [member]
      : membersOf(project, String(valueAt(member, "include-group")), [...path, group]),
  );
}
