import { quoteWord } from "@patchproof/command-runner";

/**
 * All that a POSIX box's login shell ever sees, whichever shell it is. The real script comes as the first line of
 * stdin, so no secret and no user's text is in an argument list, here or there.
 */
export const BOOTSTRAP = `exec /bin/sh -c 'IFS= read -r script && eval "$script"'`;
export const CLEAN_BOOTSTRAP = BOOTSTRAP.replace("exec", "exec env -i");

export function asOneLine(script: string): string {
  return `newline=$(printf '\\nx'); newline=\${newline%x}; eval ${quoteWord(script).replaceAll("\n", `'"$newline"'`)}\n`;
}

/** Lists the processes that have this in their environment. Only Linux shows that; elsewhere process groups must do. */
const MARKED = String.raw`marked() { grep -lsF "$1" /proc/[0-9]*/environ | sed 's/[^0-9]//g'; }
sweep() { for _ in 1 2 3 4 5 6 7 8 9; do pids=$(marked "$1"); [ -n "$pids" ] || break; kill -KILL $pids 2>/dev/null; done; }`;

/**
 * `GROUP ROOT`. Git for Windows' bash, which sets MSYSTEM, knows only the processes that it started itself. Windows' own
 * taskkill also finds what those have started, as long as they live, so it comes before any signal. Where it fails, that is
 * noted for the end of the session. `ps` gives a state at times, then PID, PPID, PGID and WINPID.
 */
const END_TREES = `end_trees() {
  [ -n "$MSYSTEM" ] || return 0
  for ids in $(ps | awk -v group="$1" '{ sub(/^[A-Z]/, "") } $3 == group { print $1 ":" $4 }'); do
    pid=\${ids%:*} winpid=\${ids#*:}
    [ "$pid" != $$ ] && kill -0 "$pid" || continue
    MSYS2_ARG_CONV_EXCL='*' taskkill /F /T /PID "$winpid" || ! kill -0 "$pid" || echo "unended $winpid" >>"$2/unended"
  done </dev/null >/dev/null 2>&1
}`;

const TEAR_DOWN = `${MARKED}
${END_TREES}
tear_down() {
  for file in "$1"/groups/*; do
    [ ! -f "$file" ] || { group=$(cat "$file"); end_trees "$group" "$1"; kill -s KILL -- "-$group" 2>/dev/null; }
  done
  [ ! -f "$1/unended" ] || cat "$1/unended"
  sweep "PATCHPROOF_SESSION=$1"
  rm -rf -- "$1" 2>/dev/null || { chmod -R u+rwx "$1"; rm -rf -- "$1"; }
}`;

/** Sets `$parent`. Only the box knows where its drives are: `/c` in Git for Windows, and as a rule `/mnt/c` in WSL. */
export function findParent(dir: string | undefined): string {
  if (dir === undefined) return 'parent="${TMPDIR:-/tmp}"';
  if (dir.startsWith("~/")) return `parent="$HOME"/${quoteWord(dir.slice(2))}`;
  if (!/^[a-z]:[\\/]/i.test(dir)) return `parent=${quoteWord(dir)}`;
  return `parent=${quoteWord(dir.replaceAll("\\", "/"))}
mapper=$(command -v cygpath || command -v wslpath) || { echo "$parent is on a Windows drive, and the box has none" >&2; exit 1; }
parent=$("$mapper" -u "$parent") || exit 1`;
}

/** Reported among the user's variables. */
export const NATIVE_ROOT = "PATCHPROOF_NATIVE_ROOT";

/**
 * Holds a session: its folder and processes last until stdin ends, or is silent for `patience` seconds, as it is
 * when a connection drops without a word. It reports the folder and the user's login environment.
 */
export const keeper = (dir: string | undefined, patience: number): string => `${TEAR_DOWN}
command -v git >/dev/null || { echo "git is not installed there" >&2; exit 1; }
trap '' HUP PIPE
${findParent(dir)}
mkdir -p "$parent" && cd "$parent" && root=$(mktemp -d "$(pwd -P)/patchproof-devbox-XXXXXX") && mkdir "$root/groups" || exit 1
echo $$ >"$root/keeper"
printf 'ready\\0%s\\0' "$root"
[ -z "$MSYSTEM" ] || printf '${NATIVE_ROOT}=%s\\0' "$(cygpath -m "$root")"
"\${SHELL:-/bin/sh}" -l -c 'printf "\\\\0"; env -0' </dev/null 2>/dev/null || env -0
printf '\\0end of environment\\0'
exec 3<&0
( while read -r _; do : >"$root/beat"; done; kill -USR1 $$ ) <&3 >/dev/null 2>&1 & reader=$!
trap 'ended=1' USR1 TERM INT
until [ -n "$ended" ]; do
  sleep ${patience} </dev/null >/dev/null 2>&1 & wait $!; kill $! 2>/dev/null
  rm "$root/beat" 2>/dev/null || ended=1
done
kill $reader 2>/dev/null
tear_down "$root" && echo removed`;

export const NOT_STARTED = "patchproof: not started: ";

/** Runs a command, and ends what it left running. The wrapper outlasts a polite signal, to pass on the exit code. */
export function command(
  root: string,
  id: string,
  argv: readonly string[],
  cwd: string,
  env: Record<string, string>,
): string {
  const [program = ""] = argv.map(quoteWord);
  const exports = Object.entries({ ...env, PATCHPROOF_SESSION: root, [`PATCHPROOF_TREE_${id}`]: "1" })
    .filter(([name]) => /^[a-z_]\w*$/i.test(name))
    .map(([name, value]) => `export ${name}=${quoteWord(value)}`);
  const group = quoteWord(`${root}/groups/${id}`);
  return `${MARKED}
${END_TREES}
echo $$ >${group} || exit 255
trap : HUP INT TERM
exec 4>&2 2>/dev/null
(
  exec 2>&4 4>&-
  cd ${quoteWord(cwd)} 2>/dev/null || { echo "${NOT_STARTED}ENOTDIR" >&2; exit 127; }
  unset OLDPWD
  ${exports.join("\n")}
  command -v -- ${program} >/dev/null || { echo "${NOT_STARTED}ENOENT" >&2; exit 127; }
  exec ${argv.map(quoteWord).join(" ")}
)
status=$?
end_trees $$ ${quoteWord(root)}; kill -s TERM 0; sweep PATCHPROOF_TREE_${id}=; rm -f ${group}
exit $status`;
}

export const signal = (root: string, id: string, name: string): string => `${MARKED}
${END_TREES}
group=$(cat ${quoteWord(`${root}/groups/${id}`)} 2>/dev/null) && { end_trees "$group" ${quoteWord(root)}; kill -s ${name} -- "-$group" 2>/dev/null; }
${name === "KILL" ? `sweep PATCHPROOF_TREE_${id}=; rm -f ${quoteWord(`${root}/groups/${id}`)}` : ""}`;

/** Tears down the sessions whose keeper is gone, as after a restart. Their group ids may be others' by now. */
export const collect = (dir: string | undefined): string => `${TEAR_DOWN}
${findParent(dir)}
cd "$parent" 2>/dev/null || exit 0
for root in "$(pwd -P)"/patchproof-devbox-*; do
  [ -O "$root" ] && [ -s "$root/keeper" ] && ! kill -0 "$(cat "$root/keeper")" 2>/dev/null || continue
  rm -rf "$root/groups"
  tear_down "$root" && echo "removed $root" || echo "kept $root"
done`;

export const REMOVE = 'rm -rf -- "$1" 2>/dev/null || { chmod -R u+rwx "$1" 2>/dev/null; rm -rf -- "$1"; }';
