export { bubblewrap } from "./bubblewrap.js";
