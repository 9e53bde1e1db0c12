import { type Command, formatCommand, toArgv } from "@patchproof/command-runner";
import { VALIDATE } from "./php/install.js";
import { commandIn, pathsIn } from "./projects/folder.js";
import type { FullStack, Stack } from "./types.js";

interface LockfileRule {
  readonly files: readonly string[];
  /** `install` is the stack's own command, which would bring the lockfile up to date unasked. */
  verify(install: string): string;
}

/** By package manager, or by stack where it has only one. */
const RULES: Readonly<Record<string, LockfileRule>> = {
  npm: {
    files: ["package-lock.json", "npm-shrinkwrap.json"],
    verify: (install) => `${install.replace("npm install", "npm ci")} --dry-run --ignore-scripts`,
  },
  pnpm: { files: ["pnpm-lock.yaml"], verify: (install) => install.replace("--no-frozen", "--frozen") },
  yarn: {
    files: ["yarn.lock"],
    verify: (install) =>
      install.includes("IMMUTABLE_INSTALLS=false")
        ? install.replace("=false", "=true")
        : `${install} --frozen-lockfile`,
  },
  bun: { files: ["bun.lock", "bun.lockb"], verify: (install) => `${install} --frozen-lockfile` },
  uv: { files: ["uv.lock"], verify: () => "uv lock --locked" },
  poetry: { files: ["poetry.lock"], verify: () => "poetry check --lock" },
  go: { files: ["go.mod"], verify: () => "go list -deps -test ./... >/dev/null" },
  rust: { files: ["Cargo.lock"], verify: () => "cargo fetch --locked" },
  // The variable outranks the setting that names a stand-in for the Gemfile.
  bundler: {
    files: ["Gemfile.lock", "gems.locked"],
    verify: () =>
      'BUNDLE_GEMFILE="$(ls gems.rb 2>/dev/null || echo Gemfile)" BUNDLE_FROZEN=true bundle install --retry 1',
  },
  composer: { files: ["composer.lock"], verify: () => VALIDATE },
};

/**
 * A command that fails when the lockfile does not fit the manifests, as an install in CI would. Undefined where
 * `paths` has no lockfile, and where the install command is the user's own.
 */
export function lockfileCommand(stack: Stack, paths: readonly string[]): Command | undefined {
  const {
    reinstall: [install],
    installIsGiven,
    parts,
  } = stack as FullStack;
  if (parts) {
    const each = parts.flatMap(({ dir, stack: part }) => {
      const command = lockfileCommand(part, pathsIn(paths, dir));
      return command ? [formatCommand(toArgv(commandIn(dir, command)) ?? [])] : [];
    });
    return each.length > 0 ? { shell: each.join(" && ") } : undefined;
  }
  const rule = RULES[stack.packageManager ?? stack.name] ?? RULES[stack.name];
  if (installIsGiven || !rule?.files.some((file) => paths.includes(file))) return undefined;
  return { shell: rule.verify(typeof install === "object" && "shell" in install ? install.shell : "") };
}
