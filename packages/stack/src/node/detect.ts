import { stepCommand } from "@patchproof/test-results";
import type { StackModule } from "../types.js";
import { expandScript } from "./expand.js";
import { INSTALL_INPUTS, type Manifest, nodeManifests, parseManifest } from "./manifest.js";
import { detectPackageManager } from "./package-manager.js";
import { npmRemedies } from "./remedies.js";
import { findTestPaths } from "./test-files.js";
import { isBuildCommand, planTests } from "./test-plan.js";

export const nodeStack: StackModule = {
  name: "node",
  manifests: nodeManifests,

  async detect(files, overrides) {
    const manifest = parseManifest(await files.read("package.json"));
    if (!manifest) return undefined;
    const manager = await detectPackageManager(files, manifest);
    const { name, launcher } = manager;
    const plan = await planTests({ files, manifest, given: overrides.test });
    const tests = plan.tests.map((step) => ({ ...step, launcher }));
    const script = buildScript(manifest);
    const steps =
      script && !plan.build.includes("build script") ? ["build script" as const, ...plan.build] : plan.build;
    const installs = name !== "npm" || files.paths.includes("binding.gyp") || needsInstall(manifest);
    return {
      name: "node",
      packageManager: name,
      evidence: [
        "node (package.json)",
        manager.evidence,
        ...(script ? [`build: the ${script} script`] : []),
        ...plan.evidence,
      ],
      usage: {
        build: script && `${name} run ${script}`,
        test: tests.length > 0 ? `${name} test` : undefined,
      },
      setup: manager.setup,
      install: installs ? [manager.install] : [],
      reinstall: [manager.reinstall],
      remedies: name === "npm" ? npmRemedies(manifest) : [],
      dependencyFolders: files.paths.some((path) => path.startsWith("node_modules/")) ? [] : ["node_modules"],
      resolvedFiles: manager.resolvedFiles,
      build: steps.map((step) =>
        step === "build script" ? [name, "run", script ?? "build"] : stepCommand({ ...step, launcher }),
      ),
      buildIsGiven: false,
      tests,
      testPaths: await findTestPaths(files, manifest, tests),
    };
  },
};

/** What an install built from the base must be built again from the patch, or the tests would see stale code. */
function buildScript({ scripts = {} }: Manifest): string | undefined {
  const builds = (name: string): boolean =>
    expandScript(name, { scripts, env: [], via: [] }).some(isBuildCommand);
  return (
    ["build", "compile"].find((name) => scripts[name]) ??
    ["prepare", "prepublish", "postinstall"].find(builds)
  );
}

function needsInstall(manifest: Manifest): boolean {
  const lifecycle = ["preinstall", "install", "postinstall", "prepare", "prepublish"];
  return (
    INSTALL_INPUTS.some((key) => Object.keys(manifest[key] ?? {}).length > 0) ||
    lifecycle.some((name) => manifest.scripts?.[name])
  );
}
