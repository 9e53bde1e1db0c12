export { trimCache } from "./cache/trim.js";
export { sandboxOptions } from "./commands/sandbox-options.js";
export { findExecutor } from "./find-executor.js";
export type { Execution, Executor, ExecutorPlan, Leftover, OpenOptions } from "./types/executor.js";
export type { Cleanup, Host } from "./types/host.js";
export type { Image, ImageSource } from "./types/image.js";
export type { ExceededLimit, LimitWatch, ResourceLimits } from "./types/limits.js";
export type { Machine } from "./types/machine.js";
export type { Change, Patch, PathFilter } from "./types/patch.js";
export type { Credential, LogEntry, LogOptions, Remote, Repository } from "./types/repository.js";
export type {
  Confinement,
  Mount,
  MountedOverlays,
  Overlay,
  Route,
  Sandbox,
  SharedLoopback,
  View,
} from "./types/sandbox.js";
export type {
  BackgroundProcess,
  CheckoutOptions,
  CommandDefaults,
  Environment,
  ExecOptions,
  Installation,
  Template,
  Workspace,
} from "./types/workspace.js";
