import { defineConfig } from "vitest/config";
import base from "../../vitest.config.js";

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: ["test/**/*.test.ts"],
    exclude: [],
    // The agent programs keep a core busy, and some cases give them only seconds.
    maxWorkers: "100%",
    maxConcurrency: 2,
    reporters: ["default", "./src/table-reporter.ts"],
  },
});
