export interface Patch {
  /** In the format of `git diff --binary`. Not always valid UTF-8. */
  readonly bytes: Buffer;
  /** A renamed file shows as deleted and added. */
  readonly changes: readonly Change[];
  /** Whether it is between files on disk or between commits. They differ where `.gitattributes` converts files. */
  readonly form: "workspace" | "commit";
}

export interface Change {
  readonly path: string;
  readonly status: "added" | "modified" | "deleted";
}

export type PathFilter = (path: string) => boolean;
