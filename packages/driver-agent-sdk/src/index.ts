export { agentSdkDefinition, agentSdkDriver } from "./driver.js";
