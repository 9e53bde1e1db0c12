import type { Layer } from "./layer.js";

/** Each path that is not as it should be, and whether something is there now. */
export type ChangedPaths = Map<string, boolean>;

export const parentOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf("/")));

/** Whether a path, or a folder that it is in, has changed. */
export function isChanged(changed: ChangedPaths, path: string): boolean {
  return path !== "" && (changed.has(path) || isChanged(changed, parentOf(path)));
}

/** The changed paths that are in no changed folder. */
export function topmostOf(changed: ChangedPaths): string[] {
  return [...changed.keys()].filter((path) => !isChanged(changed, parentOf(path)));
}

/** The folders of these layers that are in `under` too, the deepest first, each with its own files. */
export function sharedFolders(under: Layer, layers: readonly Layer[]): Map<string, string[]> {
  const shared = new Map<string, string[]>();
  for (const { paths } of layers)
    for (const [path, isFolder] of paths) {
      if (!isFolder) shared.get(parentOf(path))?.push(path);
      else if (path.includes("/") && under.paths.get(path) && !shared.has(path)) shared.set(path, []);
    }
  return new Map([...shared].sort(([a], [b]) => b.length - a.length));
}

/**
 * In an overlay, a folder that is removed and made again hides what lies under it from then on, and it may get its old
 * inode. So a shared folder is trusted only for a file that has stayed in it, or for a shared folder in it that is
 * trusted. A file cannot be moved unseen, and a shared folder cannot be moved at all.
 */
export function foldersMadeAgain(
  shared: ReadonlyMap<string, readonly string[]>,
  changed: ChangedPaths,
): string[] {
  const trusted = new Set<string>();
  for (const [folder, files] of shared)
    if (trusted.has(folder) || files.some((file) => !changed.has(file)))
      trusted.add(folder).add(parentOf(folder));
  return [...shared.keys()].filter((folder) => !trusted.has(folder) && !changed.has(folder));
}
