export { controlDrivers, noopDriver, referenceDriver } from "./controls.js";
export { invokeDriver } from "./invoke.js";
export type { Invocation } from "./invoke.js";
export { DEFAULT_LIMITS, defineDriver } from "./types.js";
export type {
  Availability,
  DirOf,
  Driver,
  DriverContext,
  DriverDefinition,
  DriverResult,
  DriverTask,
  Limits,
  StopReason,
  Variant,
} from "./types.js";
