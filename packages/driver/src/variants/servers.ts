// A local MCP server is started through a script that copies what passes between it and the agent's program.
// That shows whether it was connected and how often it was used, whatever the program reports.
import { findSecrets, formatCommand, quoteWord } from "@patchproof/command-runner";
import type { Mount, Workspace } from "@patchproof/workspace";
import type { Variant } from "../types.js";
import type { LocalServer, RemoteServer, VariantSettings } from "./settings.js";

const folderOf = (workspace: Workspace, name: string): string => `${workspace.home}/.patchproof-mcp/${name}`;

/** The server's own variables, and those of the user's that it is to get. */
function variablesOf({ env, passEnv = [] }: LocalServer): Record<string, string> {
  const passed = Object.entries(process.env).filter(([name]) => passEnv.includes(name));
  return { ...(Object.fromEntries(passed) as Record<string, string>), ...env };
}

const VARIABLE = /\$\{(\w+)\}/g;

/** With each `${NAME}` in its headers replaced by that variable of the user's. */
export function withVariables({ url, headers }: RemoteServer): RemoteServer {
  const filled = Object.entries(headers ?? {}).map(([name, text]): [string, string] => [
    name,
    text.replace(VARIABLE, (whole, variable: string) => process.env[variable] ?? whole),
  ]);
  return { url, ...(headers && { headers: Object.fromEntries(filled) }) };
}

/** What the servers need of a sandbox and of a restricted network, and their credentials. */
export function needsOfServers({ mcpServers = {} }: VariantSettings = {}): {
  mounts: Mount[];
  urls: string[];
  secrets: string[];
  /** The names of the user's variables that they get. */
  passEnv: string[];
} {
  const local = Object.values(mcpServers).filter((server) => "command" in server);
  const remote = Object.values(mcpServers).filter((server) => "url" in server);
  return {
    // Only the program and its script, since another argument may name what the agent is not to see.
    mounts: local
      .flatMap(({ command, args = [] }) => [command, ...args.slice(0, 1).filter((arg) => /\.\w+$/.test(arg))])
      .filter((path) => path.startsWith("/"))
      .map((path) => ({ path: path.replace(/(?<=\/node_modules)\/.*/, ""), optional: true })),
    urls: remote.map(({ url }) => url),
    secrets: [
      ...local.flatMap((server) => findSecrets(variablesOf(server))),
      ...remote.flatMap(({ url }) => findSecrets({ url })),
      ...remote
        .flatMap((server) => [
          ...Object.entries(withVariables(server).headers ?? {}),
          ...new URL(server.url).searchParams,
        ])
        .flatMap(([name, value]) =>
          /auth|key|token|secret|cookie/i.test(name) ? [value.replace(/^\w+ /, "")] : [],
        )
        .filter((value) => value.length >= 8),
    ],
    passEnv: [
      ...local.flatMap(({ passEnv = [] }) => passEnv),
      ...remote.flatMap(({ headers = {} }) =>
        Array.from(Object.values(headers).join().matchAll(VARIABLE), ([, name = ""]) => name),
      ),
    ],
  };
}

/** Returns the command that an agent's program is to start. */
export async function wrapServer(
  workspace: Workspace,
  name: string,
  server: LocalServer,
): Promise<{ command: string; args: string[] }> {
  const dir = folderOf(workspace, name);
  const exports = Object.entries(variablesOf(server)).map((pair) => `export ${quoteWord(pair.join("="))}`);
  // The first copy runs in the background, so that the script ends when the server does.
  const script = `${exports.join("\n")}
d=${quoteWord(dir)}
mkfifo "$d/pipe-$$"
{ tee -a "$d/in" <&3 >"$d/pipe-$$" 2>/dev/null & } 3<&0
${formatCommand([server.command, ...(server.args ?? [])])} <"$d/pipe-$$" 2>>"$d/errors" | tee -a "$d/out"
`;
  await workspace.writeFile(`${dir}/start.sh`, script);
  return { command: "/bin/sh", args: [`${dir}/start.sh`] };
}

const COUNT = String.raw`cd "$1" && test -e errors || exit
grep -cE '"method" *: *"(tools/call|resources/read|prompts/get)"' in
grep -cE '"tools" *: *\[ *\{' out
grep -cE '"protocolVersion"' out
tail -c 2000 errors`;

export async function inspectServer(
  workspace: Workspace,
  name: string,
): Promise<Pick<Variant, "inForce" | "uses" | "detail">> {
  const { stdout, outcome } = await workspace.exec(
    ["/bin/sh", "-c", COUNT, "sh", folderOf(workspace, name)],
    {
      timeoutMs: 30_000,
    },
  );
  if (outcome.kind !== "exited") return { inForce: null, detail: "its record could not be read" };
  if (stdout.bytes === 0) return { inForce: false, detail: "the agent's program never started it" };
  const [uses, listings, greetings, ...errors] = stdout.text.trim().split("\n");
  if (Number(uses) > 0 || Number(listings) > 0) return { inForce: true, uses: Number(uses) };
  if (Number(greetings) > 0) return { inForce: null, uses: 0, detail: "it connected, and offered no tool" };
  const said = (errors.find((line) => /error|not found/i.test(line)) ?? errors.at(-1))?.trim().slice(0, 200);
  return { inForce: false, detail: `it did not connect${said ? `, and said: ${said}` : ""}` };
}
