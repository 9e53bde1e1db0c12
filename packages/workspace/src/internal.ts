// For the other patchproof packages only. Any release may change it.
export { checkRefName, gitWithRemote, separateCredential } from "./reach.js";
export { trimCache } from "./cache.js";
export { confine } from "./sandbox.js";
