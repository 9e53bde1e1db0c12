import type { AgentEvent } from "@patchproof/attempt-log";
import type { Workspace } from "@patchproof/workspace";
import type { Variant } from "../types.js";
import { inspectServer, withVariables, wrapServer } from "./servers.js";
import type { RemoteServer, Skill, VariantSettings } from "./settings.js";
import { laySkills, readSkills, textOf } from "./skills.js";

type Server = { readonly command: string; readonly args: string[] } | RemoteServer;

/** The effort, skills and MCP servers of one run of a program, and what shows whether each was in force. */
export class Variants {
  /** By name, as the program is to be told of them. */
  readonly servers: Record<string, Server> = {};
  readonly #settings: VariantSettings & { readonly skillsDir?: string };
  readonly #skills: readonly Skill[];
  readonly #uses = new Map<string, number>();
  readonly #connected = new Map<string, boolean>();
  #effort: string | null | undefined;
  #listed: ((skill: Skill) => boolean) | undefined;

  constructor(settings: VariantSettings & { readonly skillsDir?: string } = {}) {
    this.#settings = settings;
    this.#skills = readSkills(settings.skills ?? []);
  }

  async lay(workspace: Workspace): Promise<void> {
    await laySkills(workspace, this.#settings.skillsDir ?? ".agents/skills", this.#skills);
    for (const [name, server] of Object.entries(this.#settings.mcpServers ?? {}))
      this.servers[name] =
        "url" in server ? withVariables(server) : await wrapServer(workspace, name, server);
  }

  /** The effort that the program says it uses, or null for none. */
  sawEffort(effort: string | null | undefined): void {
    if (effort !== undefined) this.#effort = effort;
  }

  /** Whether it has skills, and the program has yet to list them. */
  get awaitsSkills(): boolean {
    return this.#skills.length > 0 && !this.#listed;
  }

  /** Tells which skills the program offers to its model. The test gets a skill's name and its SKILL.md. */
  sawSkills(isListed: (name: string, text: string) => boolean): void {
    this.#listed = (skill) => isListed(skill.name, textOf(skill) ?? "");
  }

  sawServer(name: string, isConnected: boolean): void {
    this.#connected.set(name, isConnected);
  }

  /** Counts uses. Programs load a skill with a tool that takes its name, or by reading its file. */
  sawEvent(event: AgentEvent): void {
    if (event.type !== "tool_call" || this.#skills.length + Object.keys(this.servers).length === 0) return;
    const input = JSON.stringify(event.input ?? {});
    const count = (key: string): unknown => this.#uses.set(key, (this.#uses.get(key) ?? 0) + 1);
    for (const { name } of this.#skills)
      if (new RegExp(`^{"(skill|name)":"${name}"|/${name}/SKILL\\.md`).test(input)) count(`skill ${name}`);
    for (const name of Object.keys(this.servers))
      if (new RegExp(`^(mcp__?)?${name}[_-]`).test(event.tool) || input.includes(`"server":"${name}"`))
        count(`server ${name}`);
  }

  /** Call it once the program has ended. */
  async settle(workspace: Workspace): Promise<Variant[]> {
    const { effort } = this.#settings;
    const variants: Variant[] = [
      ...(effort === undefined ? [] : [{ kind: "effort" as const, name: effort, ...this.#ofEffort(effort) }]),
      ...this.#skills.map((skill) => ({ kind: "skill" as const, name: skill.name, ...this.#ofSkill(skill) })),
    ];
    for (const [name, server] of Object.entries(this.servers)) {
      const found = "url" in server ? this.#ofRemote(name) : await inspectServer(workspace, name);
      variants.push({ kind: "mcp_server", name, ...found });
    }
    return variants;
  }

  #ofEffort(wanted: string): Pick<Variant, "inForce" | "detail"> {
    const seen = this.#effort;
    if (seen === undefined) return { inForce: null, detail: "the program did not say which effort it used" };
    if (seen === wanted) return { inForce: true };
    return { inForce: false, detail: `the program used ${seen ?? "none"} with this model` };
  }

  #ofSkill(skill: Skill): Pick<Variant, "inForce" | "uses" | "detail"> {
    const uses = this.#uses.get(`skill ${skill.name}`) ?? 0;
    if (textOf(skill) === undefined) return { inForce: false, detail: "its folder has no SKILL.md" };
    // What programs list are the skills that a user may call.
    const isListed = /^user-invocable:\s*false/m.test(textOf(skill) ?? "")
      ? undefined
      : this.#listed?.(skill);
    if (isListed === false)
      return { inForce: false, detail: "the program did not load it; check the header of its SKILL.md" };
    if (isListed ?? uses > 0) return { inForce: true, uses };
    return { inForce: null, uses, detail: "the program did not say which skills it has" };
  }

  #ofRemote(name: string): Pick<Variant, "inForce" | "uses" | "detail"> {
    const [uses = 0, isConnected] = [this.#uses.get(`server ${name}`), this.#connected.get(name)];
    if (uses > 0 || isConnected) return { inForce: true, uses };
    return isConnected === false
      ? { inForce: false, detail: "it did not connect" }
      : { inForce: null, detail: "the program did not say whether it connected" };
  }
}
