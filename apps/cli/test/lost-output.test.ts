import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { needs, PROJECT_ROOT, startCli, tempDir } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { setUp } from "./run-helpers.js";

const STORED = join(import.meta.dirname, "stored");
const EVAL = "cli eval s.json --full-execution --sandbox off --task t0";

/** Runs a script in which `cli` is patchproof, and $RUN is a stored run. */
function shell(script, { cwd, env }, wrapper: string[] = []) {
  const start = `cli() { "${process.execPath}" "${PROJECT_ROOT}/apps/cli/dist/main.js" "$@"; }; RUN=$(ls -d "${STORED}"/*/run | head -1)`;
  const [program, ...args] = [...wrapper, "sh", "-c", `${start}; ${script}`];
  return spawnSync(program, args, { cwd, env: { ...process.env, ...env }, encoding: "utf8" });
}

test.for(['report "$RUN" --format junit', "unpause", "--help"])(
  "%s fails when its output cannot be written",
  (command, context) => {
    needs(context, "test -w /dev/full");
    expect(
      shell(`cli ${command} >/dev/full`, { cwd: tempDir(), env: { PATCHPROOF_HOME: tempDir() } }),
    ).toMatchObject({
      status: 70,
      stderr: expect.stringMatching(/^error: The output could not be written.*\nhint: The disk that stdout/),
    });
  },
);

test.each([">page", "--out page.html"])("output that is cut short is an error: %s", (where) => {
  expect(
    shell(`ulimit -f 1; cli report "$RUN" --format html ${where}`, { cwd: tempDir(), env: {} }),
  ).toMatchObject({
    status: 70,
    stderr: expect.stringContaining("EFBIG"),
  });
});

test("a reader that has gone away is no error", async () => {
  const { child, result } = startCli(["--help"]);
  child.stdout.destroy();
  expect(await result).toMatchObject({ exitCode: 0, stderr: "" });
});

test.for([
  [`PATCHPROOF_HOME=$DISK ${EVAL}`, "(PATCHPROOF_HOME) is full"],
  [`TMPDIR=$DISK ${EVAL}`, "(TMPDIR) is full"],
  ["TMPDIR=$DISK cli eval s.json", "(TMPDIR) is full"],
  [`${EVAL} --out $DISK/run`, "/run (--out) is full"],
  ['cli report "$RUN" --out $DISK/r.md', "/r.md (--out) is full"],
  ['cli export "$RUN" --out $DISK/x', "/x (--out) is full"],
])("the full disk is named: %s", ([command, message], context) => {
  needs(context, "unshare -Urm mount -t tmpfs none /mnt");
  const [{ cwd, env }, DISK] = [setUp().options, tempDir()];
  const script = `set -a; mount -t tmpfs -o size=64k none $DISK; cat /dev/zero >$DISK/fill 2>/dev/null; ${command}`;
  const { status, stderr } = shell(script, { cwd, env: { ...env, DISK } }, ["unshare", "-Urm"]);
  expect([status, stderr]).toEqual([70, expect.stringContaining(message)]);
  expect(stderr).toMatch(new RegExp(`error: The disk that holds ${DISK}.*\nhint: .*Make room`));
});
