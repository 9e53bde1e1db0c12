import { readToml, valueAt } from "./mixed.js";
import { parseManifest } from "./node/manifest.js";
import { findMembers } from "./node/workspaces.js";
import type { Files } from "./types.js";

/** The names under which the repository's manifests publish it. */
export async function publishedNames(files: Files): Promise<string[]> {
  const read = async (path: string): Promise<string | undefined> =>
    files.paths.includes(path) ? files.read(path) : undefined;
  const root = parseManifest(await read("package.json"));
  const members = root ? await findMembers(files, root) : [];
  const project = readToml(await read("pyproject.toml"));
  return [
    ...[root, ...members.map(({ manifest }) => manifest)].map((manifest) => manifest?.name),
    ...["project.name", "tool.poetry.name"].map((key) => valueAt(project, key)),
    /\bname\s*=\s*["']([\w.-]+)/.exec((await read("setup.py")) ?? "")?.[1],
    valueAt(readToml(await read("Cargo.toml")), "package.name"),
    /^module\s+(\S+)/m.exec((await read("go.mod")) ?? "")?.[1],
  ].filter((name): name is string => typeof name === "string" && name !== "");
}
