import type { Sandbox } from "../types/sandbox.js";

/** What the `sandbox` setting means for opening a repository. */
export function sandboxOptions(
  sandbox: Sandbox | undefined,
  when: "auto" | "on" | "off" = "auto",
): { readonly sandbox: Sandbox | undefined; readonly requireSandbox: boolean } {
  return { sandbox: when === "off" ? undefined : sandbox, requireSandbox: when === "on" };
}
