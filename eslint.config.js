import { lintConfig } from "./tooling/presets/eslint.js";

export default lintConfig(import.meta.dirname);
