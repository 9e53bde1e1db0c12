export { firstFew, plural } from "./counts.js";
export { suggest } from "./suggest.js";
export { fenced, plainText } from "./untrusted.js";
