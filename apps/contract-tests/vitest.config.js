import { defineConfig } from "vitest/config";
import base from "../../vitest.config.js";

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: ["test/**/*.test.ts"],
    exclude: [],
    maxConcurrency: 2,
    reporters: ["default", "./src/table-reporter.ts"],
  },
});
