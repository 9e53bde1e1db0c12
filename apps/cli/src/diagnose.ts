import { basename } from "node:path";
import { mayStartAgent, resolveMode } from "@patchproof/action-mode";
import { type AgentSources, checkAgent, listAgents } from "@patchproof/attempt";
import type { Availability } from "@patchproof/driver";
import type { Host, Sandbox } from "@patchproof/workspace";
import { localHost } from "@patchproof/workspace/kit";
import { findEngine } from "@patchproof/workspace-container";

export type Check = {
  readonly kind: "tool" | "fetcher" | "sandbox" | "files" | "engine" | "agent" | "mode";
  readonly name: string;
} & Availability;

const TOOLS = [
  { name: "node", least: [20, 19] },
  { name: "npm", least: [7, 0] },
  { name: "git", least: [2, 31] },
] as const;

/** What is usable on this machine. Programs are only asked for their version, in an empty HOME; no key is tried. */
export async function diagnose(
  sources: AgentSources & { readonly killSwitch?: unknown; readonly sandbox?: Sandbox },
): Promise<Check[]> {
  const agents = listAgents(sources);
  const host = localHost();
  const dir = await host.makeTempDir("patchproof-doctor-", []);
  try {
    const checks: Check[] = [];
    for (const { name, least } of TOOLS) {
      const programVersion = /\d+\.\d+\S*/.exec(
        (await host.exec([name, "--version"], { cwd: dir, timeoutMs: 60_000 })).stdout.text,
      )?.[0];
      const [major = 0, minor = 0] = programVersion?.split(".").map(Number) ?? [];
      const problem =
        programVersion === undefined ? `${name} was not found.` : `${name} ${programVersion} is too old.`;
      const usable = major > least[0] || (major === least[0] && minor >= least[1]);
      checks.push({
        kind: "tool",
        name,
        ...(usable
          ? { usable, programVersion }
          : { usable, problem, hint: `Install ${name} ${least.join(".")} or later.` }),
      });
    }
    checks.push({ kind: "fetcher", ...(await findFetcher(host, dir)) });
    const tried = await sources.sandbox?.prepare(host);
    if (tried)
      checks.push({
        kind: "sandbox",
        name: "sandbox",
        ...("problem" in tried ? { usable: false, ...tried } : { usable: true }),
      });
    if (tried) checks.push({ kind: "files", ...(await describeOverlay(tried, dir)) });
    checks.push({ kind: "engine", ...(await describeEngine()) });
    for (const agent of agents)
      if (agent.driver.check)
        checks.push({
          kind: "agent",
          name: agent.name,
          ...(await checkAgent(agent, { here: true, askVersion: true })),
        });
    if (!mayStartAgent(resolveMode(sources).mode)) {
      const hint = "Run `patchproof unpause`, and unset PATCHPROOF_PAUSED.";
      checks.push({ kind: "mode", name: "paused", usable: false, problem: "The kill switch is on.", hint });
    }
    return checks;
  } finally {
    await host.remove(dir);
  }
}

/** How workspaces get a large install. */
async function describeOverlay(
  tried: Awaited<ReturnType<Sandbox["prepare"]>>,
  dir: string,
): Promise<{ name: string } & Availability> {
  const scanned = (why: string, hint: string): { name: string } & Availability => ({
    name: "overlay",
    usable: false,
    problem: `Dependencies are copied and scanned, which is slower. ${why}`,
    hint,
  });
  if ("problem" in tried) return scanned("There is no sandbox.", "An overlay needs the sandbox.");
  const mounted = await tried.mountOverlays?.([], `${dir}/work`);
  if (!mounted)
    return scanned(
      "Overlays are off.",
      "They are off with PATCHPROOF_OVERLAY=off, and with a driver from a file of your own.",
    );
  if ("problem" in mounted)
    return scanned(mounted.problem, "An overlay takes Linux 5.11, util-linux 2.38 and user namespaces.");
  await mounted.close();
  return {
    name: "overlay",
    usable: true,
    programVersion: "Large installs and checkouts are mounted, and not copied.",
  };
}

/** Only `--executor container` needs one. */
async function describeEngine(): Promise<{ name: string } & Availability> {
  const engine = await findEngine();
  if ("problem" in engine) return { name: "container", usable: false, ...engine };
  return {
    name: engine.kind,
    usable: true,
    programVersion: `${engine.version}, ${engine.isRootless ? "rootless" : "as root"}`,
  };
}

/** Either of these fetches toolchains and servers from conda-forge. Without one, only the machine's own are used. */
async function findFetcher(host: Host, cwd: string): Promise<{ name: string } & Availability> {
  const home = host.env.HOME ?? "";
  for (const program of ["micromamba", `${home}/.local/bin/micromamba`, "pixi", `${home}/.pixi/bin/pixi`]) {
    const programVersion = /\d+\.\d+\S*/.exec(
      (await host.exec([program, "--version"], { cwd, timeoutMs: 60_000 })).stdout.text,
    )?.[0];
    if (programVersion !== undefined) return { name: basename(program), usable: true, programVersion };
  }
  return {
    name: "micromamba",
    usable: false,
    problem:
      "Neither micromamba nor pixi was found, so only this machine's toolchains and servers can be used.",
    hint: "Install micromamba, which needs no root; docs/environments.md says how.",
  };
}
