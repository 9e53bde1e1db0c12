import { posix } from "node:path";
import type { Host, Mount, View } from "@patchproof/workspace";
import { isWithin, type ResolvedPath, type ResolvedView } from "./layout.js";

const SYSTEM = [
  ...[
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/libx32",
    "/etc",
    "/opt",
    "/sys",
    "/nix",
    "/snap",
  ],
  // Often a link into /run.
  "/etc/resolv.conf",
];
/** Root could read these. */
const SYSTEM_SECRETS = ["shadow", "shadow-", "gshadow", "gshadow-", "ssh", "ssl/private", "krb5.keytab"].map(
  (name) => `/etc/${name}`,
);

const DESCRIBE = String.raw`describe() {
  [ -e "$1" ] || return 0
  case "$seen" in *"|$1|"*) return ;; esac; seen="$seen|$1|"
  [ -d "$1" ] && kind=folder || kind=file
  # Most need no program to be started.
  if cd -P "$1" 2>/dev/null; then real=$PWD; cd /; else real=$(realpath "$1"); fi
  printf '%s\0%s\0%s\0' "$1" "$real" $kind
}`;

/** A program needs what was installed with it: its node_modules, or the prefix that holds its bin and lib. */
const INSTALLATION = `${DESCRIBE}
installation() {
  case $1 in
    */.pnpm/*) describe "\${1%%/.pnpm/*}/.pnpm"; return ;;
    */node_modules/*) describe "\${1%%/node_modules/*}/node_modules"; return ;;
    */bin|*/bin/*) prefix=\${1%/bin*} ;;
    *) describe "$1"; return ;;
  esac
  case $prefix in
    ""|"$HOME"|"$HOME/.local") describe "$1"; describe "$prefix/lib"; return ;;
  esac
  if [ ! -d "$prefix/lib" ] || [ -e "$prefix/.git" ]; then describe "$1"; return; fi
  describe "$prefix"
  if [ -f "$prefix/pyvenv.cfg" ] && [ -z "$2" ]; then installation "$(sed -n 's/^home *= *//p' "$prefix/pyvenv.cfg")" base; fi
}`;

const SCRIPTS = {
  places: `${DESCRIBE}\nfor path; do describe "$path"; done`,
  toolchain: `${INSTALLATION}
{
  printf '%s\\n' "$@"; realpath "$@"
  find -H "$@" -mindepth 1 -maxdepth 1 -type l -exec realpath {} +
} 2>/dev/null | grep -v '^/usr/' | while IFS= read -r path; do installation "$path"; done`,
  program: `${INSTALLATION}
# pnpm installs a script that starts the program, where npm makes a link.
launched() {
  head -c 8192 "$1" | sed -n 's|.*"$basedir/\\([^"]*/node_modules/[^"]*\\)".*|\\1|p' | while IFS= read -r rest; do
    named=$(realpath -s "\${1%/*}/$rest") && installation "$named" && installation "$(realpath "$named")"
  done
}
program=$(PATH=$1; command -v "$3")
# What lies in the workspace may have been put there to point at something else.
case $program in "$2"/*) ;; /*) launched "$program" ;; esac
shift 3
for path in "$program" "$@"; do
  case $path in /*) [ -f "$path" ] && installation "$path" && installation "$(realpath "$path")" ;; esac
done`,
};

/** Finds out where things are on one host. The system and its toolchains are looked at once. */
export class PathResolver {
  readonly #host: Host;
  readonly #known: Map<string, Promise<ResolvedPath[]>>;

  constructor(host: Host, known = new Map<string, Promise<ResolvedPath[]>>()) {
    this.#host = host;
    this.#known = known;
  }

  /** For another view of the same machine. */
  through(host: Host): PathResolver {
    return new PathResolver(host, this.#known);
  }

  async resolve(view: View, argv: readonly string[], searchPath: string): Promise<ResolvedView> {
    const home = this.#host.env.HOME ?? "/";
    const [program, ...args] = argv;
    const [system, toolchain, secrets, hidden, programs, mounts] = await Promise.all([
      this.#once("places", SYSTEM),
      this.#once("toolchain", view.toolchain),
      this.#once("places", [...SYSTEM_SECRETS, ...(home === "/" ? [] : [home])]),
      this.#once("places", view.hidden),
      program === undefined
        ? []
        : this.#ask("program", [
            searchPath,
            posix.dirname(view.own[0] ?? "/"),
            program,
            ...args.filter((arg) => arg.startsWith("/")),
          ]),
      this.#ask(
        "places",
        view.mounts.map(({ path }) => path),
      ),
    ]);
    const asItIs = (path: string): ResolvedPath => ({ path, real: path, isFolder: true });
    // One that has to be there and is not stays in the list, so that bubblewrap refuses it by name.
    const locate = ({ path, optional }: Mount): ResolvedPath[] | ResolvedPath =>
      mounts.find((place) => place.path === path) ?? (optional ? [] : asItIs(path));
    // The folder of all workspaces is hidden only to hide those. A toolchain may well lie beside them.
    const closed = hidden.filter(({ real }) => !view.own.some((path) => isWithin(path, real)));
    return {
      readable: [
        ...system,
        ...toolchain.filter(({ real }) => !closed.some((place) => isWithin(real, place.real))),
        ...programs,
        ...view.mounts.filter(({ writable }) => !writable).flatMap(locate),
      ],
      writable: [...view.own.map(asItIs), ...view.mounts.filter(({ writable }) => writable).flatMap(locate)],
      hidden: [...hidden, ...secrets],
      scratch: ["/tmp", "/var/tmp", ...(view.scratch === undefined ? [] : [view.scratch])],
    };
  }

  #once(script: keyof typeof SCRIPTS, args: readonly string[]): Promise<ResolvedPath[]> {
    const key = JSON.stringify([script, args]);
    const answer = this.#known.get(key) ?? this.#ask(script, args);
    this.#known.set(key, answer);
    return answer;
  }

  async #ask(script: keyof typeof SCRIPTS, args: readonly string[]): Promise<ResolvedPath[]> {
    if (args.length === 0) return [];
    const chunks: Buffer[] = [];
    await this.#host.exec(["/bin/sh", "-c", SCRIPTS[script], "sh", ...args], {
      cwd: "/",
      timeoutMs: 60_000,
      onStdout: (chunk) => chunks.push(chunk),
    });
    return Array.from(
      Buffer.concat(chunks)
        .toString()
        .matchAll(/([^\0]+)\0([^\0]+)\0(\w+)\0/g),
      ([, path = "", real = "", kind]) => ({
        path: path.replace(/(.)\/+$/, "$1"),
        real,
        isFolder: kind === "folder",
      }),
    );
  }
}
