import type { GitStore } from "../git/store.js";
import { splitNames, toText } from "../host/names.js";
import { runTool } from "../host/tool.js";

export const KEPT_FOLDERS = ["repo", "home", "tools"];
const RELINK =
  'from=$1 to=$2; shift 2; for link do target=$(readlink "$link") && ln -sfn "$to${target#"$from"}" "$link" || exit; done';

/** The text files and links in a workspace that name its own folder, as launchers and virtual environments do. */
export interface SelfReferences {
  readonly origin: string;
  readonly files: readonly string[];
  readonly links: readonly string[];
}

/** Files that are laid into workspaces, and are themselves never written to. */
export interface Layer {
  readonly dir: string;
  readonly references: SelfReferences;
  /** Every path in it, each folder before its contents, and whether it is a folder. */
  readonly paths: ReadonlyMap<string, boolean>;
}

export const NO_FILES: Layer = {
  dir: "",
  references: { origin: "", files: [], links: [] },
  paths: new Map(),
};

export async function findSelfReferences({ host, signal }: GitStore, dir: string): Promise<SelfReferences> {
  const options = { cwd: dir, signal, env: { LC_ALL: "C" } };
  const pattern = `${dir.replace(/[\\*?[]/g, "\\$&")}/*`;
  const [files, links] = await Promise.all([
    runTool(host, ["grep", "-rIlF", "--null", "-D", "skip", "-e", dir, ...KEPT_FOLDERS], {
      ...options,
      accept: [0, 1],
    }),
    runTool(host, ["find", ...KEPT_FOLDERS, "-type", "l", "-lname", pattern, "-print0"], options),
  ]);
  return { origin: dir, files: splitNames(files).map(toText), links: splitNames(links).map(toText) };
}

export async function openLayer(
  { host, signal }: GitStore,
  dir: string,
  references: SelfReferences = { origin: dir, files: [], links: [] },
): Promise<Layer> {
  // A folder is printed twice.
  const names = splitNames(
    await runTool(host, ["find", ...KEPT_FOLDERS, "-print0", "-type", "d", "-print0"], { cwd: dir, signal }),
  );
  const paths = new Map<string, boolean>();
  for (const name of names) paths.set(name, paths.has(name));
  return { dir, references, paths };
}

/** Each is laid over those before it. */
export async function copyLayers(store: GitStore, layers: readonly Layer[], to: string): Promise<void> {
  const script = `for layer do cd "$layer"; cp -a ${KEPT_FOLDERS.join(" ")} "$0"; done`;
  const argv = [
    "/bin/sh",
    "-ec",
    script,
    to,
    ...layers.filter((layer) => layer !== NO_FILES).map(({ dir }) => dir),
  ];
  await runTool(store.host, argv, { label: "cp", signal: store.signal });
  for (const layer of layers) await relocate(store, layer, to, () => true);
}

/** Points the self-references that were just copied at the copy, or it would run the original's code. */
export async function relocate(
  { host, signal }: GitStore,
  { references }: Layer,
  to: string,
  wasCopied: (path: string) => boolean,
): Promise<void> {
  const [before, after] = [
    Buffer.from(references.origin).toString("latin1"),
    Buffer.from(to).toString("latin1"),
  ];
  for (const file of references.files.filter(wasCopied)) {
    const content = (await host.readFile(`${to}/${file}`))?.toString("latin1") ?? "";
    const moved = content.replaceAll(before, () => after);
    if (moved !== content)
      await host.writeFile(`${to}/${file}`, Buffer.from(moved, "latin1"), { within: to });
  }
  const links = references.links.filter(wasCopied);
  if (links.length > 0)
    await runTool(host, ["/bin/sh", "-c", RELINK, "sh", references.origin, to, ...links], {
      cwd: to,
      signal,
    });
}
