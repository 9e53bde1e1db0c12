export { cliDrivers, commandDriver } from "./command.js";
export type { CommandSettings } from "./command.js";
