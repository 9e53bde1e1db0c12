import { gradePatch, prepareRepair, prepareTask } from "@patchproof/grader";
import { resolveTask } from "@patchproof/task";
import { gist, makeRepo, needs } from "@patchproof/test-kit";
import { tempClone } from "@patchproof/workspace-temp-clone";
import { expect, onTestFinished, test } from "vitest";

test.for(["limitBuilds", "busy"])(
  "the checks run in order in a real workspace, each grading within %s",
  async (option) => {
    const { dir, commits } = makeRepo(
      { answer: "41", "build.sh": "", "test/check.sh": "grep -q 4 answer" },
      { answer: "42", "test/check.sh": "grep -q 42 answer" },
    );
    const repository = await tempClone().open(dir);
    onTestFinished(async () => expect(await repository.dispose()).toEqual({ removed: true }));
    const commands = { build: "sh build.sh", test: "sh test/check.sh" };
    const plan = await resolveTask(repository, { base: commits[0], solution: commits[1], commands });
    const task = await prepareTask({ ...plan, repository });
    const grade = async (shell) => {
      const workspace = await task.template.createWorkspace();
      await workspace.exec({ shell });
      const steps: string[] = [];
      const graded = await gradePatch(task, await workspace.capturePatch(), {
        phase: (name, work) => (steps.push(name), work()),
        [option]: (work) => (steps.push("turn"), work()),
      });
      return `${gist(graded)}: ${steps.join(" ")}`;
    };
    expect(await grade("echo 42 >answer")).toBe("passed: turn apply build test probe");
    expect(await grade("echo false >build.sh")).toBe("build_failed agent: turn apply build");
    expect(await grade("echo true >test/check.sh")).toBe(
      "test_failed agent, tests_changed: turn apply build test",
    );
    expect(await grade("true")).toBe("noop_diff agent: ");
  },
);

async function prepared(prepare, files, commands) {
  const { dir, commits } = makeRepo(...files);
  const repository = await tempClone().open(dir);
  onTestFinished(() => repository.dispose());
  const plan = await resolveTask(repository, { base: commits[0], solution: commits[1], commands });
  const task = await prepare({ ...plan, repository });
  return async (shell) => {
    const workspace = await task.template.createWorkspace();
    await (shell ? workspace.exec({ shell }) : workspace.applyPatch(task.solution.reference));
    return gist(await gradePatch(task, await workspace.capturePatch()));
  };
}

test("a solution's ignored file is part of the reference, and its test data comes with the tests", async () => {
  const grade = await prepared(
    prepareTask,
    [
      { ".gitignore": "*.dat", "answer.sh": "echo 41", "test/check.sh": "true" },
      {
        "answer.sh": "cat table.dat",
        "table.dat": "42\n",
        "test-fixtures/answer": "42\n",
        "test/check.sh": "sh answer.sh | cmp - test-fixtures/answer",
      },
    ],
    { test: "sh test/check.sh" },
  );
  expect([await grade(undefined), await grade("echo 'echo 42' >answer.sh")]).toEqual(["passed", "passed"]);
});

test("a floor for coverage counts in a repair, and not in an evaluation", async (context) => {
  needs(context, "/usr/bin/python3 -c 'import pytest_cov'");
  const span = (body) => `def span(a, b):\n    ${body}\n`;
  const red = {
    "span.py": span("return b - a"),
    "test_span.py": "from span import span\ndef test_down(): assert span(4, 1) == 3\n",
  };
  const commands = { install: "", test: "/usr/bin/python3 -m pytest --cov=span --cov-fail-under=100" };
  const uncovered = `printf '${span("if a == b:\\n        return 0\\n    return abs(b - a)")}' >span.py`;
  const evaluate = await prepared(
    prepareTask,
    [{ "span.py": red["span.py"] }, { ...red, "span.py": span("return abs(b - a)") }],
    commands,
  );
  const repair = await prepared(prepareRepair, [red], commands);
  expect([await evaluate(uncovered), await repair(uncovered)]).toEqual(["passed", "test_failed agent"]);
});
