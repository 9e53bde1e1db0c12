export type { Host } from "./host.js";
export { localHost } from "./local-host.js";
export { openRepository } from "./repository.js";
export type {
  Change,
  Cleanup,
  ExecOptions,
  Executor,
  OpenOptions,
  Patch,
  PathFilter,
  Repository,
  Template,
  Workspace,
} from "./types.js";
export type { Confinement, Mount, Sandbox, View } from "./sandbox.js";
