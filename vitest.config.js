import { defineConfig } from "vitest/config";

export default defineConfig({
  ssr: { resolve: { conditions: ["@patchproof/source", "node"] } },
  test: {
    include: ["{packages,apps,tooling}/*/test/**/*.test.ts"],
    // These start real agent programs, so they have a launcher of their own.
    exclude: ["apps/contract-tests/**"],
    // Tests start real git, package managers and runners. The limit only catches a hang.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    // They mostly wait for those processes, so no core needs to be kept free.
    maxWorkers: "100%",
    unstubEnvs: true,
  },
});
