// Node reads these certificates at every start, which takes longer than the rest of it, and the tests start it thousands
// of times. npm is told of them in its own way, and `withCertificates` gives them back to a test that needs more.
const { NODE_EXTRA_CA_CERTS: certificates } = process.env;
if (certificates) {
  process.env.npm_config_cafile ??= certificates;
  process.env.PATCHPROOF_TEST_CERTIFICATES = certificates;
  delete process.env.NODE_EXTRA_CA_CERTS;
}

/** The settings of every package's tests. */
export default {
  test: {
    include: ["test/**/*.test.ts"],
    // Node loads the builds of the other packages itself, which is many times quicker than transforming their source.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
    // Tests start real git, package managers and runners. The limit only catches a hang.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    // They mostly wait for those processes, so no core needs to be kept free.
    maxWorkers: "100%",
    // Starting a process costs more the more memory its parent has, and the tests start thousands.
    execArgv: ["--max-semi-space-size=2"],
    unstubEnvs: true,
    // Loading the other packages takes longer than most files' tests do. A package that mocks a module, or whose helpers
    // set hooks as they load, passes `--isolate`.
    isolate: false,
  },
};
