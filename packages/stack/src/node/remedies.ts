import type { Remedy } from "../types.js";
import type { Manifest } from "./manifest.js";

/** Linters and release tools, which no build or test needs. */
const DISPENSABLE =
  /^(eslint|prettier|xo|standard|jshint|tslint|stylelint|eclint|evalmd|aud|auto-changelog|codecov|coveralls|semantic-release|size-limit|np)$/;

const REBUILD_EACH = `
const { spawnSync } = require("node:child_process");
const { packages } = require("./node_modules/.package-lock.json");
for (const [path, { hasInstallScript }] of Object.entries(packages)) {
  if (hasInstallScript) spawnSync("npm", ["rebuild", path.split("node_modules/").pop(), ...process.argv.slice(1)], { stdio: "inherit" });
}`;

/**
 * Old commits rarely install as they once did, and machines are often behind a firewall. Each of these
 * gives up as little as it can; the baseline then shows whether the tests still have what they need.
 */
export function npmRemedies(manifest: Manifest, flags: string): Remedy[] {
  const dispensable = Object.keys(manifest.devDependencies ?? {}).filter((name) => DISPENSABLE.test(name));
  const install = [{ shell: `npm install ${flags}` }];
  const remedies: Remedy[] = [
    {
      symptom: "code EUSAGE",
      note: "the lockfile does not match package.json, so versions were resolved afresh",
      install,
    },
    {
      symptom: "code ERESOLVE",
      note: "peer dependencies conflict, so their ranges were ignored",
      env: { npm_config_legacy_peer_deps: "true" },
    },
    {
      symptom: "npm (error|ERR!) path .*/node_modules/(?<dependency>\\S*)",
      note: "a dependency's install script fails, so it was installed without it",
      env: { npm_config_ignore_scripts: "true" },
      after: [
        ["node", "-e", REBUILD_EACH, "--", ...flags.split(" ")],
        ...["preinstall", "install", "postinstall", "prepare"]
          .filter((script) => manifest.scripts?.[script])
          .map((script) => ["npm", "run", "--ignore-scripts", "--if-present", script]),
      ],
    },
    ...Object.entries(manifest.devDependencies ?? {}).map(([name, source]) => ({
      symptom: signOfAbsence(name, source),
      note: `${name} cannot be had, so it was left out`,
      before: [["npm", "pkg", "delete", `devDependencies[${name}]`]],
      install,
    })),
  ];
  if (dispensable.length === 0) return remedies;
  return [
    ...remedies,
    {
      symptom: "code (128|E404|ETARGET|ENOTFOUND|ENOGIT)",
      note: `a package cannot be had, so these tools were left out: ${dispensable.join(", ")}`,
      before: [["npm", "pkg", "delete", ...dispensable.map((name) => `devDependencies.${name}`)]],
      install,
    },
  ];
}

/** What npm prints when this dependency is not in the registry, or its git repository cannot be reached. */
function signOfAbsence(name: string, source: string): string {
  const literal = (text: string): string => text.replace(/\W/g, "\\$&");
  const [, project] =
    /^(?:(?:git|https?:)\S*[:/])?([\w-][\w.-]*\/[\w.-]+?)(?:\.git)?(?:#.*)?$/.exec(source) ?? [];
  return project === undefined
    ? `(404 .*'|version found for )${literal(name)}@`
    : `(ls-remote|request to) .*${literal(project)}`;
}
