import type { TestResult } from "@patchproof/test-results";
import { firstFew, plural } from "@patchproof/text";
import { fail, type Failure } from "@patchproof/verdict";
import { type Cause, causeIn } from "./causes.js";
import type { Baseline, Measured } from "./types.js";

/** With this share of the tests or of their files gone, a pass says little. */
const MANY = 1 / 5;

/** All that these rules ask of a task. */
interface TaskFacts {
  readonly solution?: {
    readonly testFiles: readonly string[];
    readonly hiddenTests: { readonly bytes: Buffer };
  };
  readonly withoutReference?: boolean;
  readonly settingsIn?: string;
}

const fileOf = ({ id, file }: TestResult): string => file ?? id.split(" > ")[0] ?? id;
/** Of the errors outside any test, these name a file, a module or a package, and not a command. */
const isPlace = (id: string): boolean => /^\S*[./]\S*$/.test(id);

/** The files that did not load, or lost most of their tests, and how much is lost in words where that is many. */
function lossOf({ run }: Measured, isLost: (id: string) => boolean): { files: string[]; many?: string } {
  const ran = run.tests.filter(({ status }) => status !== "skipped");
  const byFile = new Map<string, TestResult[]>();
  for (const test of ran.filter(({ id, file, byExitCode }) => !byExitCode && (file ?? id.includes(" > ")))) {
    const others = byFile.get(fileOf(test));
    if (others) others.push(test);
    else byFile.set(fileOf(test), [test]);
  }
  const unloaded = run.errors.map(({ id }) => id).filter((id) => isPlace(id) && !byFile.has(id));
  const files = [
    ...[...byFile].flatMap(([file, tests]) =>
      2 * tests.filter(({ id }) => isLost(id)).length > tests.length ? [file] : [],
    ),
    ...unloaded.filter(isLost),
  ];
  const shares = [
    { lost: ran.filter(({ id }) => isLost(id)).length, of: ran.length, noun: "test" },
    { lost: files.length, of: byFile.size + unloaded.length, noun: "test file" },
  ];
  const large = shares.find(({ lost, of }) => lost > 0 && lost >= MANY * of);
  return { files, many: large && `${large.lost} of ${plural(large.of, large.noun)}` };
}

/**
 * Why nothing can be judged here, where the hidden tests, or a fifth of all, fail for a cause outside the code.
 * `measured` is the run with the reference if the task has one, and otherwise the run at the base.
 */
export function findEnvironmentFailure(
  { solution, withoutReference, settingsIn = "the task" }: TaskFacts,
  measured: Measured,
): Failure | undefined {
  const { run, buildProblem, clue = "", flaky, unmet } = measured;
  if (unmet) return unmet;
  const hasReference = solution !== undefined && !withoutReference;
  const added = solution?.hiddenTests.bytes.toString().match(/^\+.*/gm)?.join("\n") ?? "";
  // A test that expects such an error prints it when it fails for want of the fix.
  const expected = hasReference ? undefined : causeIn(added, false)?.words;
  const causeOf = (message = ""): Cause | undefined => {
    const cause = causeIn(message, hasReference);
    return cause?.words === expected ? undefined : cause;
  };
  const failed = run.tests.filter(({ id, status }) => status === "failed" && !flaky.includes(id));
  const causes = new Map(
    [...failed, ...run.errors].flatMap(({ id, message }) => {
      const cause = causeOf(message) ?? causeOf(clue);
      return cause ? [[id, cause] as const] : [];
    }),
  );
  const { files, many } = lossOf(measured, (id) => causes.has(id));
  const hiddenFiles = files.filter((file) =>
    solution?.testFiles.some((path) => path === file || isInPackage(path, file)),
  );
  const hiddenTests = failed.filter(
    (test) =>
      causes.has(test.id) &&
      isNamedIn(added, test) &&
      (test.file === undefined || solution?.testFiles.includes(test.file)),
  );
  const nothingPasses = !run.tests.some(({ status }) => status === "passed");

  const hidden = [...hiddenFiles, ...hiddenTests.map(({ id }) => id)];
  const cause = mostCommon([...causes.values()]) ?? (nothingPasses ? causeOf(buildProblem) : undefined);
  const which =
    many ??
    (hidden.length > 0 ? `The hidden tests (${firstFew(hidden)})` : nothingPasses ? "The tests" : undefined);
  if (!cause || which === undefined) return undefined;
  const reason = `The tests cannot run here because ${cause.words}. ${which} fail so ${hasReference ? "with the reference patch" : "with no patch"}.\n${cause.line}`;
  const hint = `Give ${settingsIn} \`${cause.key}\`. \`patchproof setup\` shows what the repository states.`;
  return { ...fail("execution_gap", "environment", reason, hint), code: "TESTS_DO_NOT_RUN" };
}

/** Go names a package, and Python a module, where others name a file. */
function isInPackage(path: string, place: string): boolean {
  return (
    `/${place}`.endsWith(`/${path.replace(/\/?[^/]*$/, "")}`) ||
    path.replace(/\.py$/, "").replaceAll("/", ".") === place
  );
}

export function isNamedIn(text: string, { id }: TestResult): boolean {
  const name =
    id
      .split(" > ")
      .at(-1)
      ?.replace(/\[.*| #\d+$/, "") ?? id;
  return ['"', "'", "`"].some((quote) => text.includes(quote + name + quote)) || text.includes(` ${name}(`);
}

function mostCommon(causes: readonly Cause[]): Cause | undefined {
  const counts = new Map<string, number>();
  for (const { words } of causes) counts.set(words, (counts.get(words) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return causes.find(({ words }) => counts.get(words) === most);
}

/** Says so in the baseline where a fifth or more is set aside, whatever the cause. */
export function withSetAsideShare(baseline: Baseline, measured: Measured): Baseline {
  const aside = new Set([...baseline.setAside, ...baseline.flaky, ...baseline.knownErrors]);
  const { many } = lossOf(measured, (id) => aside.has(id));
  return many === undefined ? baseline : { ...baseline, manySetAside: `${many} are set aside` };
}
