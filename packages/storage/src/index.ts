export { fingerprintOf } from "./fingerprint.js";
export { readStored, writeStored } from "./json-file.js";
export type { StoredFormat } from "./json-file.js";
export { endLastLine, readJsonLines } from "./json-lines.js";
export type { ReadOptions } from "./json-lines.js";
export { tryLock, withLock } from "./lock.js";
export { ownerIsDead, ownerMark } from "./owner.js";
export { writeWhole } from "./write.js";
