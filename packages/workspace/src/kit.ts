// What executors are built from.
export { defineExecutor } from "./executor.js";
export type { ExecutorParts } from "./executor.js";
export { checkRefName, gitWithRemote, separateCredential } from "./git/remote.js";
export { collectGarbage } from "./host/gc.js";
export { hold } from "./host/held.js";
export type { Held } from "./host/held.js";
export { localHost } from "./host/local-host.js";
export { filesThroughShell } from "./host/shell-files.js";
export { openRepository } from "./repository.js";
export type { CloneOptions } from "./repository.js";
export type { ImageContext, OpenImage } from "./types/image.js";
