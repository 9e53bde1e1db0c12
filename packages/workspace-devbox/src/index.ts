export { devbox } from "./devbox.js";
export type { DevboxOptions } from "./options.js";
