export { providerFailure, statusInText } from "./failures.js";
export { programDriver } from "./program.js";
export type { Program } from "./program.js";
export type { Ending, Session } from "./session.js";
export { commandSchema, programSettings, withProgramPath } from "./settings.js";
export type { ProgramSettings } from "./settings.js";
