import { defineConfig } from "vitest/config";
import base from "../../tooling/presets/vitest.js";

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    maxConcurrency: 2,
    reporters: ["default", "./src/table-reporter.ts"],
  },
});
