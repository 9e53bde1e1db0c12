import { type Command, quoteWord } from "@patchproof/command-runner";
import type { Focus } from "../types.js";
import type { PackageManager } from "./package-manager.js";
import type { Member } from "./workspaces.js";

const CODE = /^(?!(.*\/)?[^/]*\.config\.).*\.([cm]?[jt]s|[jt]sx|vue|svelte)$/;

export function memberAt(members: readonly Member[], path: string): Member | undefined {
  return members
    .filter(({ folder }) => `${path}/`.startsWith(`${folder}/`))
    .sort((a, b) => b.folder.length - a.folder.length)[0];
}

/**
 * The packages that hold the focus, those with tests that depend on them, and all that these depend on. Undefined
 * where that is all of them, or where code outside every package is involved, which any of them may use.
 */
export function membersFor(members: readonly Member[], { paths, asSupport }: Focus): Member[] | undefined {
  if (paths.some((path) => CODE.test(path) && !memberAt(members, path))) return undefined;
  const own = new Set(paths.flatMap((path) => memberAt(members, path) ?? []));
  const users = asSupport
    ? []
    : [...withUsers([...own], members)].filter(({ manifest }) => manifest.scripts?.test);
  const needed = withDependencies([...own, ...users], members);
  return own.size === 0 || (needed.size === members.length && !asSupport)
    ? undefined
    : members.filter((member) => needed.has(member));
}

/** These packages, and all that depend on one of them. */
export function withUsers(own: readonly Member[], members: readonly Member[]): Set<Member> {
  const changed = new Set(own);
  return new Set(
    members.filter((member) => [...withDependencies([member], members)].some((each) => changed.has(each))),
  );
}

function withDependencies(start: readonly Member[], members: readonly Member[]): Set<Member> {
  const byName = new Map(members.map((member) => [member.manifest.name, member]));
  const reached = new Set(start);
  for (const { manifest } of reached)
    for (const kind of ["dependencies", "devDependencies", "peerDependencies", "optionalDependencies"])
      for (const member of Object.keys(manifest[kind] ?? {}).flatMap((name) => byName.get(name) ?? []))
        reached.add(member);
  return reached;
}

/** Installs for the root and these packages alone. Yarn and bun are left to install everything. */
export function narrowManager(manager: PackageManager, members: readonly Member[]): PackageManager {
  const folders = members.map(({ folder }) => quoteWord(`./${folder}`));
  const flags: Partial<Record<PackageManager["name"], string[]>> = {
    npm: ["--include-workspace-root", ...folders.map((folder) => `--workspace=${folder}`)],
    pnpm: [".", ...folders].map((folder) => `--filter=${folder}`),
  };
  const narrowed = (command: Command): Command =>
    typeof command === "object" && "shell" in command
      ? { shell: [command.shell, ...(flags[manager.name] ?? [])].join(" ") }
      : command;
  return { ...manager, install: narrowed(manager.install), reinstall: narrowed(manager.reinstall) };
}
