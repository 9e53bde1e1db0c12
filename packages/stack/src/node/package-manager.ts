import type { Command } from "@patchproof/command-runner";
import type { Files } from "../types.js";
import type { Manifest } from "./manifest.js";

export interface PackageManager {
  readonly name: "npm" | "pnpm" | "yarn" | "bun";
  readonly evidence: string;
  readonly setup: readonly Command[];
  readonly install: Command;
  readonly reinstall: Command;
  readonly resolvedFiles: readonly string[];
  readonly launcher?: readonly string[];
}

/** pnpm, yarn and bun are installed into the workspace at the repository's version, so the machine needs only npm. */
export async function detectPackageManager(files: Files, manifest: Manifest): Promise<PackageManager> {
  const [, declared, version] =
    /^(npm|pnpm|yarn|bun)@(\d+\.\d+\.\d+(?:-[\w.]+)?)/.exec(manifest.packageManager ?? "") ?? [];
  const lockfile = [
    "pnpm-lock.yaml",
    "yarn.lock",
    "bun.lock",
    "bun.lockb",
    "package-lock.json",
    "npm-shrinkwrap.json",
    "pnpm-workspace.yaml",
  ]
    .filter(
      (path) =>
        declared === undefined ||
        path.startsWith(declared) ||
        (declared === "npm" && path.startsWith("package")),
    )
    .find((path) => files.paths.includes(path));
  const evidence = declared === undefined ? (lockfile ?? "no lockfile") : "packageManager in package.json";
  const name = declared ?? lockfile ?? "npm";
  if (name.startsWith("pnpm"))
    return pnpm(workingPnpm(version) ?? (await guessPnpm(files, manifest)), evidence);
  if (name.startsWith("bun")) return bun(version ?? "1", evidence);
  if (name.startsWith("yarn")) return yarn(version ?? guessYarn(await files.read("yarn.lock")), evidence);

  const flags = await npmFlags(files, manifest);
  return {
    name: "npm",
    evidence: `npm (${evidence})`,
    setup: [],
    install: { shell: `npm ${lockfile === undefined ? "install" : "ci"} ${flags}` },
    reinstall: { shell: `npm install ${flags}` },
    resolvedFiles: ["node_modules/.package-lock.json"],
  };
}

export async function npmFlags(files: Files, manifest: Manifest): Promise<string> {
  const settings = (await files.read(".npmrc")) ?? "";
  const decides = (what: string): boolean => new RegExp(`^\\s*allow-${what}\\b`, "m").test(settings);
  return [
    "--include=dev --no-audit --no-fund --no-engine-strict",
    // By default npm waits minutes between tries before it gives up on a host that cannot be reached.
    "--fetch-retry-mintimeout=1000 --fetch-retry-maxtimeout=5000",
    // npm 12 refuses these unless told. A repository that says nothing was written for an npm that allows them.
    ...["git", "remote"].filter((what) => !decides(what)).map((what) => `--allow-${what}=all`),
    ...(manifest.allowScripts === undefined && !decides("scripts")
      ? ["--dangerously-allow-all-scripts"]
      : []),
  ].join(" ");
}

/**
 * Puts pnpm's store among the downloads, which trusted installs share. It goes by a link, since pnpm later refuses a
 * `node_modules` that names another store than the workspace's own. Files are copied from it, and never hard-linked.
 */
const SHARE_PNPM_STORE = `case "$(uname):$npm_config_cache:$PNPM_HOME" in Linux:/*:/*|Darwin:/*:/*)
  mkdir -p "$PNPM_HOME" "\${npm_config_cache%/*}/pnpm" && ln -sfn "\${npm_config_cache%/*}/pnpm" "$PNPM_HOME/store"
esac`;

function pnpm(version: string, evidence: string): PackageManager {
  const install =
    "pnpm install --config.engine-strict=false --config.confirmModulesPurge=false --no-frozen-lockfile";
  return {
    name: "pnpm",
    evidence: `pnpm ${version} (${evidence})`,
    setup: [installTool(`pnpm@${version}`)],
    // It follows a lockfile that fits the manifests, frozen or not.
    install: {
      shell: `${SHARE_PNPM_STORE}\n${install} \${PNPM_HOME:+"--store-dir=$PNPM_HOME/store"} --package-import-method=clone-or-copy`,
    },
    reinstall: { shell: install },
    resolvedFiles: ["node_modules/.pnpm/lock.yaml"],
  };
}

/** Early releases cannot download anything on Node 20. The last one of 7, or of 8, reads the same lockfiles. */
function workingPnpm(version: string | undefined): string | undefined {
  return /^[5-7]\./.test(version ?? "") ? "7" : /^8\.[0-3]\./.test(version ?? "") ? "8" : version;
}

async function guessPnpm(files: Files, manifest: Manifest): Promise<string> {
  const format = /^lockfileVersion: ['"]?(\d+)/m.exec((await files.read("pnpm-lock.yaml")) ?? "")?.[1];
  if (format === "5") return "7";
  if (format === "6") return "8";
  // 9 and 10 share a format, but 10 runs no dependency's build script unless the repository lists it.
  const settings = `${JSON.stringify(manifest.pnpm ?? {})}\n${(await files.read("pnpm-workspace.yaml")) ?? ""}`;
  return /BuiltDependencies|^(?!packages|catalog)[a-z]\w*:/m.test(settings) ? "10" : "9";
}

function yarn(version: string, evidence: string): PackageManager {
  const classic = /^[01](\.|$)/.test(version);
  const install = classic
    ? 'yarn install --non-interactive --ignore-engines --production=false --cache-folder "$TMPDIR/yarn"'
    : "YARN_ENABLE_IMMUTABLE_INSTALLS=false yarn install";
  return {
    name: "yarn",
    evidence: `yarn ${version} (${evidence})`,
    setup: [installTool(classic ? `yarn@${version}` : `@yarnpkg/cli-dist@${version}`)],
    install: { shell: install },
    reinstall: { shell: install },
    resolvedFiles: ["yarn.lock"],
    // With Plug'n'Play, programs and modules resolve only under yarn.
    ...(!classic && { launcher: ["yarn", "exec"] }),
  };
}

function bun(version: string, evidence: string): PackageManager {
  const install = { shell: 'BUN_INSTALL_CACHE_DIR="$TMPDIR/bun" bun install' };
  const setup = [installTool(`bun@${version}`)];
  return {
    name: "bun",
    evidence: `bun ${version} (${evidence})`,
    setup,
    install,
    reinstall: install,
    resolvedFiles: ["bun.lock"],
  };
}

function guessYarn(lockfile = ""): string {
  const format = /^__metadata:\s+version: (\d+)/m.exec(lockfile)?.[1];
  return format === undefined ? "1" : Number(format) >= 8 ? "4" : "3";
}

function installTool(spec: string): Command {
  const flags = `--global --prefix . --no-audit --no-fund --allow-scripts=${spec.replace(/@[^@]*$/, "")}`;
  return { shell: `cd "$PATCHPROOF_TOOLS" && npm install ${flags} ${spec}` };
}
