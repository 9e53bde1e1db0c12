export { acpDefinition, acpDriver } from "./driver.js";
export type { AcpSettings } from "./driver.js";
export { acpDrivers } from "./programs/definitions.js";
