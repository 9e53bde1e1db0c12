import type { Files, SharedInstall } from "../types.js";
import { INSTALL_INPUTS, type Manifest } from "./manifest.js";
import type { PackageManager } from "./package-manager.js";
import type { Member } from "./workspaces.js";

const SETTINGS =
  /^(package-lock\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|yarn\.lock|bun\.lock|\.npmrc|\.yarnrc|bunfig\.toml|patches\/.*)$/;
/** With these, the install reads more of the checkout than manifests. */
const NEEDS_CHECKOUT = /^(binding\.gyp|\.pnpmfile\.cjs|\.yarnrc\.yml|bun\.lockb|node_modules\/.*)$/;
/** In npm's lockfile, at its top and in its first entry. With it, each release would need an install of its own. */
const OWN_VERSION = /((?:^|"packages": \{\s*"": )\{\s*"name": "[^"]*",)\s*"version": "[^"]*",/g;
const LIFECYCLE = ["preinstall", "install", "postinstall", "prepublish", "prepare"];
/** Such a script only sets up git's hooks, or checks which package manager calls it. */
const NEEDLESS =
  /only-allow|^(is-ci \|\| )?(npx )?(husky( install)?( [\w./]+)?|simple-git-hooks|lefthook install)( \|\| (true|exit 0))?$/;

/** The dependencies alone, from manifests that are cut down to them. The project's own install scripts run afterwards. */
export async function sharedInstall(
  files: Files,
  root: Manifest,
  members: readonly Member[],
  { name, install }: PackageManager,
): Promise<SharedInstall | undefined> {
  const pick = (manifest: Manifest, keys: readonly string[]): string =>
    JSON.stringify(Object.fromEntries(keys.map((key) => [key, manifest[key]])));
  const kept = [
    "name",
    "packageManager",
    "peerDependenciesMeta",
    "allowScripts",
    "trustedDependencies",
    "patchedDependencies",
    ...INSTALL_INPUTS,
  ];
  const all = [root, ...members.map(({ manifest }) => manifest)];
  const local = all.some((manifest) =>
    /"(file:|link:|portal:|\.\.?\/)|"injected"/.test(
      pick(manifest, [...INSTALL_INPUTS.filter((key) => key !== "workspaces"), "dependenciesMeta"]),
    ),
  );
  const linksSource = members.some(
    ({ manifest }) => manifest.bin !== undefined || LIFECYCLE.some((script) => manifest.scripts?.[script]),
  );
  // Such a dependency generates code from the project as it is installed.
  const generates = all.some((manifest) => pick(manifest, INSTALL_INPUTS).includes('"@prisma/client"'));
  if (local || linksSource || generates || files.paths.some((path) => NEEDS_CHECKOUT.test(path)))
    return undefined;

  const inputs: Record<string, string> = { "package.json": pick(root, kept) };
  for (const { folder, manifest } of members)
    inputs[`${folder}/package.json`] = pick(manifest, [...kept, "version"]);
  for (const path of files.paths.filter((file) => SETTINGS.test(file)))
    inputs[path] = ((await files.read(path)) ?? "").replace(OWN_VERSION, "$1");
  const scripts = LIFECYCLE.filter(
    (script) => root.scripts?.[script] && (script !== "prepublish" || name !== "pnpm"),
  );
  const rest = /^ignore-scripts\s*=\s*true/m.test(inputs[".npmrc"] ?? "")
    ? []
    : scripts.filter((script) => !NEEDLESS.test(root.scripts?.[script] ?? ""));
  return {
    inputs,
    install: [install],
    withRemedies: true,
    rest: rest.map((script) =>
      name === "npm" ? [name, "run", "--ignore-scripts", script] : [name, "run", script],
    ),
  };
}
