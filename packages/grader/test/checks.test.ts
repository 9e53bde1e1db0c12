import { resolveTask } from "@patchproof/task";
import { makeRepo } from "@patchproof/test-kit";
import { tempClone } from "@patchproof/workspace-temp-clone";
import { expect, onTestFinished, test } from "vitest";
import { gradePatch, prepareTask } from "../src/index.js";
import { gist } from "./runs.js";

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
    expect(await grade("echo 42 >answer")).toBe("passed: turn apply build test");
    expect(await grade("echo false >build.sh")).toBe("build_failed agent: turn apply build");
    expect(await grade("echo true >test/check.sh")).toBe(
      "test_failed agent, tests_changed: turn apply build test",
    );
    expect(await grade("true")).toBe("noop_diff agent: ");
  },
);
