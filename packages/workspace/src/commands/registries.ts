import type { Host } from "../types/host.js";

const FILES = [
  ".npmrc",
  ".config/pip/pip.conf",
  ".pip/pip.conf",
  ".config/uv/uv.toml",
  ".config/go/env",
  ".cargo/config.toml",
  ".tool-versions",
];
const ADDRESS =
  /^\s*((@[\w.-]+:)?registry|(https?-|no)?proxy|cafile|cert|strict-ssl|nodedir|(extra-)?index(-url)?|trusted-host|url|default|replace-with|directory|local-registry|GO(PROXY|SUMDB|PRIVATE|NOSUMDB))\s*=(?!\s*\[[^\]]*$)/;

/** The user's registry settings, by their path in HOME, cut down to addresses so that a mirror works unasked. */
export async function publicRegistrySettings(host: Host): Promise<Map<string, string>> {
  const settings = new Map<string, string>();
  const home = host.env.HOME;
  // Through `cat`, since dotfiles are often links.
  const script = 'for file; do cat "$file" 2>/dev/null; printf "\\0"; done';
  const chunks: Buffer[] = [];
  if (home !== undefined) {
    const paths = FILES.map((file) => `${home}/${file}`);
    await host.exec(["/bin/sh", "-c", script, "sh", ...paths], {
      timeoutMs: 60_000,
      onStdout: (chunk) => chunks.push(chunk),
    });
  }
  const texts = Buffer.concat(chunks).toString().split("\0");
  FILES.forEach((file, i) => {
    const lines = (texts[i] ?? "")
      .split(/\r?\n/)
      .filter(
        (line) =>
          ADDRESS.test(line) || (file === ".tool-versions" && line !== "") || /^\[.*\]\s*$/.test(line),
      );
    if (lines.length > 0) settings.set(file, `${lines.join("\n").replace(/:\/\/[^/\s]*@/g, "://")}\n`);
  });
  return settings;
}

/** Links the user's own files into the private HOME while the command runs. */
export const WITH_USER_FILES = `user=$1 files=$2; shift 2
each() { printf '%s\\n' "$files" | while IFS= read -r file; do "$1" "$HOME/$file" "$user/$file"; done; }
link() { mkdir -p "\${1%/*}"; [ ! -e "$1" ] || mv "$1" "$1.kept"; ln -s "$2" "$1"; }
restore() { rm -f "$1"; [ ! -e "$1.kept" ] || mv "$1.kept" "$1"; }
each link; "$@"; status=$?; each restore; exit $status`;
