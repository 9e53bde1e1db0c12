export { driverContract } from "./cases.js";
export type { ContractCase, DriverHarness, ScriptedAgent, ScriptStep } from "./types.js";
