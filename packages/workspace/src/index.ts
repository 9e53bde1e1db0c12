export type { Confinement, Mount, Sandbox, View } from "./sandbox.js";
export type {
  Change,
  Cleanup,
  CheckoutOptions,
  Credential,
  Environment,
  Installation,
  ExecOptions,
  Execution,
  Executor,
  ExecutorPlan,
  Leftover,
  LogEntry,
  LogOptions,
  OpenOptions,
  Patch,
  PathFilter,
  Remote,
  Repository,
  Template,
  Workspace,
} from "./types.js";
export type { Host } from "./host.js";
