export { taskSchema } from "./tasks.js";
