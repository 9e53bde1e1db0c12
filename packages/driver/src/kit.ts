// What the driver of an agent program is built from.
export { providerFailure, statusInText } from "./program/failures.js";
export { programDriver } from "./program/program.js";
export type { Ending } from "./program/failures.js";
export type { Session } from "./program/session.js";
export {
  commandSchema,
  modelSettings,
  programSettings,
  withModelPaths,
  withProgramPath,
} from "./program/settings.js";
export type { Program } from "./program/types.js";
