import type { Store } from "./store.js";
import { runTool, splitNames, toText } from "./tools.js";

const COPIED = ["repo", "home", "tools"];
const RELINK =
  'from=$1 to=$2; shift 2; for link do target=$(readlink "$link") && ln -sfn "$to${target#"$from"}" "$link" || exit; done';

/** The text files and links in a workspace that name its own folder, as launchers and virtual environments do. */
export interface SelfReferences {
  readonly files: readonly string[];
  readonly links: readonly string[];
}

export async function findSelfReferences({ host, signal }: Store, dir: string): Promise<SelfReferences> {
  const options = { cwd: dir, signal, env: { LC_ALL: "C" } };
  const pattern = `${dir.replace(/[\\*?[]/g, "\\$&")}/*`;
  const [files, links] = await Promise.all([
    runTool(host, ["grep", "-rIlF", "--null", "-D", "skip", "-e", dir, ...COPIED], {
      ...options,
      accept: [0, 1],
    }),
    runTool(host, ["find", ...COPIED, "-type", "l", "-lname", pattern, "-print0"], options),
  ]);
  return { files: splitNames(files).map(toText), links: splitNames(links).map(toText) };
}

/** Copies a workspace's folders and points its self-references at the copy, or it would run the original's code. */
export async function copyWorkspace(
  store: Store,
  from: string,
  to: string,
  references: SelfReferences,
): Promise<void> {
  const { host, signal } = store;
  await runTool(host, ["cp", "-a", ...COPIED, to], { cwd: from, signal });
  const [before, after] = [Buffer.from(from).toString("latin1"), Buffer.from(to).toString("latin1")];
  for (const file of references.files) {
    const content = (await host.readFile(`${to}/${file}`))?.toString("latin1") ?? "";
    const moved = content.replaceAll(before, () => after);
    if (moved !== content)
      await host.writeFile(`${to}/${file}`, Buffer.from(moved, "latin1"), { within: to });
  }
  if (references.links.length > 0) {
    await runTool(host, ["/bin/sh", "-c", RELINK, "sh", from, to, ...references.links], { cwd: to, signal });
  }
}
