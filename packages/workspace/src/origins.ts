import { posix } from "node:path";
import type { Layer } from "./installs/layer.js";

/** Where a workspace started. */
export interface Origin {
  readonly commit: string;
  /** The tree of its checkout, as it lay on disk. */
  readonly checkout: string;
  /** The checksum of the checkout's own index. */
  readonly index?: string;
  /** What patches leave out, though git would not ignore it. */
  readonly excluded: readonly string[];
  /** What an install left. */
  readonly environment?: Layer;
  /** The files that a patch added, as git names them. They are part of the next patch, ignored or not. */
  readonly brought?: readonly string[];
}

/** A path as it travels between git commands. */
export function toName(path: string): string {
  return Buffer.from(path).toString("latin1");
}

export function isFromEnvironment({ environment }: Origin, name: string): boolean {
  return environment?.paths.get(`repo/${name}`) === false;
}

/** Whether a path, or a folder that it is in, is excluded. */
export function exclusionFilter({ excluded }: Origin): (path: string) => boolean {
  const left = new Set(excluded);
  const isExcluded = (path: string): boolean =>
    path !== "." &&
    (left.has(path) || left.has(`**/${posix.basename(path)}`) || isExcluded(posix.dirname(path)));
  return isExcluded;
}
