import type { Host } from "./host.js";
import type { ExecOptions, Workspace } from "./types.js";

type Env = Record<string, string | undefined>;

/** Version managers look for their toolchains in HOME. With a private HOME they have to be told where. */
const TOOLCHAIN_HOMES = {
  ASDF_DATA_DIR: ".asdf",
  MISE_DATA_DIR: ".local/share/mise",
  MISE_CONFIG_DIR: ".config/mise",
  PYENV_ROOT: ".pyenv",
  RUSTUP_HOME: ".rustup",
  VOLTA_HOME: ".volta",
};

export async function findToolchainHomes(host: Host): Promise<Env> {
  const found: Env = {};
  const home = host.env.HOME;
  if (home === undefined) return found;
  for (const [name, folder] of Object.entries(TOOLCHAIN_HOMES)) {
    if (host.env[name] === undefined && (await host.exists(`${home}/${folder}`)))
      found[name] = `${home}/${folder}`;
  }
  return found;
}

export function workspaceEnvironment(host: Host, workspace: Workspace, lend: ExecOptions["lend"]): Env {
  const user = host.env;
  return {
    HOME: workspace.home,
    TMPDIR: workspace.temp,
    PATH: `${workspace.tools}/bin:${user.PATH ?? "/usr/bin:/bin"}`,
    // pnpm hard-links packages from its store, so a shared one would share what an agent writes.
    PNPM_HOME: `${workspace.temp}/pnpm`,
    npm_config_update_notifier: "false",
    // If the checkout loses its .git, git must not find another repository above it.
    GIT_CEILING_DIRECTORIES: workspace.root.slice(0, workspace.root.lastIndexOf("/")),
    ...(lend === "home" && {
      HOME: user.HOME,
      XDG_CONFIG_HOME: user.XDG_CONFIG_HOME,
      XDG_DATA_HOME: user.XDG_DATA_HOME,
    }),
    ...(lend === "registries" &&
      user.HOME !== undefined && {
        npm_config_userconfig:
          user.npm_config_userconfig ?? user.NPM_CONFIG_USERCONFIG ?? `${user.HOME}/.npmrc`,
        npm_config_cache: user.npm_config_cache ?? user.NPM_CONFIG_CACHE ?? `${user.HOME}/.npm`,
        GIT_CONFIG_GLOBAL: user.GIT_CONFIG_GLOBAL ?? `${user.HOME}/.gitconfig`,
        SSH_AUTH_SOCK: user.SSH_AUTH_SOCK,
      }),
  };
}
