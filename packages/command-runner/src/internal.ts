// For the other patchproof packages only. Any release may change it.
export { splitCommand, toArgv } from "./command.js";
export { allowedEnvironment } from "./environment.js";
export { findSecrets, isCredential, withoutCredential } from "./redact.js";
