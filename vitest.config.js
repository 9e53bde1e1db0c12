// For `npm test -- FILTER`, which picks test files from all packages. Without a filter, each package runs its own.
import base from "./tooling/presets/vitest-source.js";

export default {
  ...base,
  test: {
    ...base.test,
    include: ["{packages,apps,tooling}/*/test/**/*.test.ts"],
    // These start real agent programs, so they have a launcher of their own.
    exclude: ["apps/contract-tests/**"],
  },
};
