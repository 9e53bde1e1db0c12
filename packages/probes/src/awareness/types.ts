export interface ChangedSource {
  readonly path: string;
  /** Absent for a new file. */
  readonly before?: string;
  readonly after: string;
}
