import { TREE_PREFIX } from "./process-tree.js";

const SYSTEM = /^(PATH|HOME|USER|LOGNAME|SHELL|TMPDIR|TZ|LANG|LANGUAGE|LC_[A-Z]+)$/;
const PROXY = /^(HTTPS?|ALL|NO)_PROXY$/i;
const CERTIFICATES =
  /^(NODE_EXTRA_CA_CERTS|(NIX_)?SSL_CERT_(FILE|DIR)|GIT_SSL_CA(INFO|PATH)|(CURL|REQUESTS)_CA_BUNDLE|PIP_CERT|CARGO_HTTP_CAINFO)$/;
// `npm run` exports its whole configuration. Only these are settings of the machine and not of one project.
const NPM = /^npm_config_(registry|cache|cafile|(https_)?proxy|noproxy|nodedir)$/i;
const TOOLCHAINS = [
  /^(NVM_DIR|VOLTA_HOME|FNM_DIR|PNPM_HOME|BUN_INSTALL|(ASDF|MISE)_(DATA_|CONFIG_)?DIR)$/,
  /^COREPACK_(HOME|NPM_REGISTRY|INTEGRITY_KEYS|ENABLE_[A-Z_]+)$/,
  /^(PYENV_(ROOT|VERSION)|PIP_(INDEX_URL|EXTRA_INDEX_URL|FIND_LINKS|NO_INDEX|TRUSTED_HOST)|UV_(INDEX_URL|DEFAULT_INDEX|OFFLINE))$/,
  /^(GO(ROOT|PATH|PROXY|PRIVATE|SUMDB|FLAGS|TOOLCHAIN)|CARGO_HOME|RUSTUP_(HOME|TOOLCHAIN|AUTO_INSTALL))$/,
  /^(JAVA_HOME|M2_HOME|GRADLE_USER_HOME|CC|CXX|PKG_CONFIG_PATH|LD_LIBRARY_PATH|SDKROOT|DEVELOPER_DIR)$/,
];
const ALLOWED = [SYSTEM, PROXY, CERTIFICATES, NPM, ...TOOLCHAINS];

/**
 * The variables that a command inherits: those that find toolchains, proxies and certificates.
 * Credentials stay behind, and so does what changes a test's behaviour (`NO_COLOR`, `NODE_OPTIONS`).
 */
export function allowedEnvironment(env: NodeJS.ProcessEnv = process.env): Record<string, string> {
  const allowed: Record<string, string> = {};
  for (const [name, value] of Object.entries(env)) {
    const passes = name.startsWith(TREE_PREFIX) || ALLOWED.some((pattern) => pattern.test(name));
    if (passes && value !== undefined) allowed[name] = value;
  }
  return allowed;
}
