import { redact } from "@patchproof/command-runner";
import { isPatchproofError } from "@patchproof/errors";
import { type NetworkProxy, openProxy } from "@patchproof/network-proxy";
import type { Availability, Driver, DriverContext, DriverResult, DriverTask } from "../types.js";
import { needsOfServers } from "../variants/servers.js";
import type { Launch } from "./session.js";
import type { ProgramSettings } from "./settings.js";
import type { Program } from "./types.js";

const MOST_REFUSED = 20;
const LONGEST_ADDRESS = 260;

export function reachOf({ network = true }: ProgramSettings): Driver["reaches"] {
  if (typeof network !== "boolean") return "hosts";
  return network ? "network" : "loopback";
}

export function lacksProvider(
  { name, provider }: Program,
  { network }: ProgramSettings,
): Extract<Availability, { usable: false }> | undefined {
  if (network !== "provider" || provider) return undefined;
  return {
    usable: false,
    problem: `\`network: provider\` cannot be kept, since the ${name} driver does not know where this agent's model is.`,
    hint: "List the model's hosts in its place, as in `network: [llm.example.com]`.",
  };
}

/** Runs a program whose network is restricted, with the variables that lead it to its provider and its listed hosts. */
export async function throughProxy(
  { provider, variants }: Program,
  launch: Launch,
  { workspace }: DriverTask,
  { signal, note, warn, secrets = [] }: DriverContext,
  run: (launch: Launch) => Promise<DriverResult>,
): Promise<DriverResult> {
  const { network } = launch.settings;
  const allowed = [
    ...[...(provider?.urls(launch) ?? []), ...needsOfServers(variants).urls].flatMap(toAddress),
    ...(Array.isArray(network) ? network : []),
  ];
  const refused = new Set<string>();
  const onRefused = (asked: string): void => {
    const address = redact(asked, [...launch.secrets, ...secrets]).slice(0, LONGEST_ADDRESS);
    const isNeedless = provider?.needless?.some((host) => address === `${host}:443`);
    if (isNeedless || refused.has(address) || refused.size >= MOST_REFUSED) return;
    refused.add(address);
    note?.(`A request for ${address} was refused.`);
  };

  let proxy: NetworkProxy;
  try {
    proxy = await openProxy(workspace, { allowed, env: launch.env, onRefused, onWarning: warn, signal });
  } catch (error) {
    if (signal.aborted || !isPatchproofError(error)) throw error;
    return { stopReason: "not_installed", summary: error.message, hint: error.hint };
  }
  note?.(`The agent can reach ${allowed.length > 0 ? `only ${allowed.join(", ")}` : "no host"}.`);
  const result = await run({ ...launch, env: { ...launch.env, ...proxy.env } }).finally(() => proxy.close());
  if (refused.size === 0) return { ...result, network: "restricted" };
  // A program takes the proxy's refusal for its provider's, and its hint would be about the key.
  const neverBegan = result.stopReason !== "completed" && !result.turns;
  const hint = `It was refused ${[...refused].join(", ")}. If its model is there, list that in the agent's \`network\`.`;
  return { ...result, network: "restricted", refusedHosts: [...refused], ...(neverBegan && { hint }) };
}

/** What is no URL leads nowhere, and the program will say so. */
function toAddress(url: string): string[] {
  if (!URL.canParse(url)) return [];
  const { hostname, port, protocol } = new URL(url);
  return hostname ? [`${hostname}:${port || (protocol === "http:" ? 80 : 443)}`] : [];
}
