/** The settings of every package's tests. Packages resolve to each other's source. */
export default {
  ssr: { resolve: { conditions: ["@patchproof/source", "node"] } },
  test: {
    include: ["test/**/*.test.ts"],
    // Tests start real git, package managers and runners. The limit only catches a hang.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    // They mostly wait for those processes, so no core needs to be kept free.
    maxWorkers: "100%",
    // Starting a process costs more the more memory its parent has, and the tests start thousands.
    execArgv: ["--max-semi-space-size=2"],
    unstubEnvs: true,
  },
};
