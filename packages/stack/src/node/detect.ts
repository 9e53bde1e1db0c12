import { posix } from "node:path";
import { quoteWord } from "@patchproof/command-runner";
import type { Step } from "@patchproof/test-results";
import { stepCommand } from "@patchproof/test-results/kit";
import type { StackModule } from "../types.js";
import { expandScript } from "./expand.js";
import { INSTALL_INPUTS, type Manifest, packageJson, parseManifest } from "./manifest.js";
import { detectPackageManager, npmFlags } from "./package-manager.js";
import { npmRemedies } from "./remedies.js";
import { sharedInstall } from "./shared.js";
import { findTestPaths } from "./test-files.js";
import { isBuildCommand, planTests } from "./test-plan.js";
import { buildAllMembers, findMembers, type Member } from "./workspaces.js";

const NO_BUILD = /husky|hook|patch-package|^(git|echo|is-ci|true)\b/;

const NOT_FROM_SOURCE = /\b(install|bootstrap|download|opencollective|only-allow)\b/;

export const nodeStack: StackModule = {
  name: "node",
  sources: /\.([cm]?[jt]s|[jt]sx|vue|svelte)$/,
  mixedFiles: [packageJson],
  installInputs:
    /^(package-lock\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|yarn\.lock|bun\.lockb?)$/,

  async detect(files, overrides) {
    const manifest = parseManifest(await files.read("package.json"));
    if (!manifest) return undefined;
    const manager = await detectPackageManager(files, manifest);
    const { name, launcher } = manager;
    const members = await findMembers(files, manifest);
    const plan = await planTests({ files, manifest, members, given: overrides.test });
    const inScript = <T extends Step>(step: T): T => ({
      ...step,
      launcher,
      env: [
        ...scriptVariables(
          members.find(({ folder }) => `${step.cwd ?? ""}/`.startsWith(`${folder}/`)) ?? {
            folder: ".",
            manifest,
          },
          step.cwd,
        ),
        ...(step.env ?? []),
      ],
    });
    const tests = plan.tests.map(inScript);
    const script = buildScript(manifest);
    const whole = script ? [[name, "run", script]] : buildAllMembers(name, members);
    const steps = plan.build.includes("build script") ? plan.build : ["build script" as const, ...plan.build];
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
        test:
          tests.length > 0 && manifest.scripts?.test
            ? `${name} ${name === "bun" ? "run test" : "test"}`
            : undefined,
      },
      setup: manager.setup,
      install: installs ? [manager.install] : [],
      shared: installs ? await sharedInstall(files, manifest, members, manager) : undefined,
      reinstall: [manager.reinstall],
      remedies: name === "npm" ? npmRemedies(manifest, await npmFlags(files, manifest)) : [],
      dependencyFolders: ["", ...members.map(({ folder }) => `${folder}/`)]
        .map((folder) => `${folder}node_modules`)
        .filter((folder) => !files.paths.some((path) => path.startsWith(`${folder}/`))),
      resolvedFiles: manager.resolvedFiles,
      versions: "node --version",
      build: [
        ...regenerate(name, manifest, script),
        ...steps.flatMap((step) => (step === "build script" ? whole : [stepCommand(inScript(step))])),
      ],
      buildIsGiven: false,
      tests,
      testPaths: await findTestPaths(files, manifest, tests),
    };
  },
};

/** What an install built from the base must be built again from the patch, or the tests would see stale code. */
function buildScript({ scripts = {} }: Manifest): string | undefined {
  const leaves = (name: string): Step[] => expandScript(name, { scripts, env: [], via: [] });
  // `prepare` is by convention a build, whatever program it calls; the other two are that only sometimes.
  const prepares = leaves("prepare").some(({ words }) => !NO_BUILD.test(words.join(" ")));
  return (
    ["build", "compile"].find((name) => scripts[name]) ??
    (prepares ? "prepare" : ["prepublish", "postinstall"].find((name) => leaves(name).some(isBuildCommand)))
  );
}

/** An install script of the project's own may generate code from the source, as `prisma generate` does. */
function regenerate(manager: string, { scripts = {} }: Manifest, built: string | undefined): string[][] {
  const generates = (name: string): boolean =>
    expandScript(name, { scripts, env: [], via: [] }).some(({ words }) => !NO_BUILD.test(words.join(" ")));
  return ["install", "postinstall"]
    .filter(
      (name) =>
        name !== built &&
        scripts[name] !== undefined &&
        generates(name) &&
        !NOT_FROM_SOURCE.test(scripts[name]),
    )
    .map((name) => [manager, "run", ...(manager === "npm" ? ["--ignore-scripts"] : []), name]);
}

function needsInstall(manifest: Manifest): boolean {
  const lifecycle = ["preinstall", "install", "postinstall", "prepare", "prepublish"];
  return (
    INSTALL_INPUTS.some((key) => Object.keys(manifest[key] ?? {}).length > 0) ||
    lifecycle.some((name) => manifest.scripts?.[name])
  );
}

/** What a package manager tells the scripts that it runs. A patch may change the version, so that is read when they run. */
function scriptVariables({ folder, manifest: { name, version } }: Member, cwd = "."): string[] {
  const up = posix.relative(cwd, folder) || ".";
  return [
    "npm_lifecycle_event=test",
    `npm_package_json="$(cd ${up} && pwd)/package.json"`,
    ...(typeof name === "string" ? [`npm_package_name=${quoteWord(name)}`] : []),
    ...(version === undefined
      ? []
      : [`npm_package_version="$(node -p 'require(process.env.npm_package_json).version')"`]),
  ];
}
