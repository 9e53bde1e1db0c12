/** A path as it is named, and where it really is. */
export interface ResolvedPath {
  readonly path: string;
  readonly real: string;
  readonly isFolder: boolean;
}

export interface ResolvedView {
  readonly readable: readonly ResolvedPath[];
  readonly writable: readonly ResolvedPath[];
  readonly hidden: readonly ResolvedPath[];
  /** Empty, writable folders. */
  readonly scratch: readonly string[];
}

interface Layer extends ResolvedPath {
  readonly access: "read" | "write" | "none";
}

export function isWithin(path: string, folder: string): boolean {
  return `${path}/`.startsWith(folder.replace(/\/?$/, "/"));
}

/** The file system starts empty. Each mount is laid over those above it, so the deepest decides. */
export function mountArguments({ readable, writable, hidden, scratch }: ResolvedView): string[] {
  const show = (places: readonly ResolvedPath[], access: Layer["access"]): Layer[] =>
    places.flatMap((place) =>
      [...new Set([place.real, place.path])].map((path) => ({ ...place, path, access })),
    );
  const shown = [...show(readable, "read"), ...show(writable, "write")];
  const masks = shown.flatMap(({ path, real }) =>
    hidden
      .filter((place) => isWithin(place.real, real))
      .map((place): Layer => ({ ...place, path: path + place.real.slice(real.length), access: "none" })),
  );
  const empty = scratch.map((path): Layer => ({ path, real: path, isFolder: true, access: "none" }));

  const layers: Layer[] = [];
  for (const layer of [...empty, ...shown, ...masks].sort((a, b) => a.path.length - b.path.length)) {
    const above = layers.findLast(({ path }) => isWithin(layer.path, path))?.access ?? "none";
    // A link inside something that is shown needs no mount of its own, since its target has one.
    const needless =
      layer.access === above ||
      (above !== "none" && layer.access !== "none" && (above === "write" || layer.path !== layer.real));
    if (!needless || empty.includes(layer)) layers.push(layer);
  }
  return [...["--proc", "/proc", "--dev", "/dev"], ...layers.flatMap(toArguments), ...["--remount-ro", "/"]];
}

function toArguments({ path, real, isFolder, access }: Layer): string[] {
  if (access !== "none") return [access === "write" ? "--bind" : "--ro-bind", real, path];
  return isFolder ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path];
}
