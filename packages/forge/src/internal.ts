// For the other patchproof packages only. Any release may change it.
export { storyReader } from "./stories.js";
export type { Story } from "./stories.js";
