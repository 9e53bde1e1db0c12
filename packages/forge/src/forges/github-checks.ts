import type { components } from "@octokit/openapi-types";
import { z } from "zod";
import { maybe, partOf, text } from "../http.js";
import type { Feedback } from "../types.js";

export const checkRun = partOf<components["schemas"]["check-run"]>()({
  id: maybe(z.number()),
  name: text,
  conclusion: text,
  output: z.object({ title: text, summary: text, text }),
});

/** Any other conclusion blocks a merge. One that is empty or stale has not ended. */
const NOT_FAILED = /^(success|neutral|skipped|stale|)$/;

export function failedRuns(runs: readonly z.infer<typeof checkRun>[]): Feedback["checks"] {
  // A workflow that starts again on the same commit cancels its earlier run, which stays in the list.
  const isReplaced = ({ id = 0, name, conclusion }: z.infer<typeof checkRun>): boolean =>
    conclusion === "cancelled" && runs.some((other) => other.name === name && (other.id ?? 0) > id);
  return runs
    .filter((run) => !NOT_FAILED.test(run.conclusion) && !isReplaced(run))
    .map(({ name, conclusion, output }) => ({
      name,
      detail: [conclusion !== "failure" && `It ended as ${conclusion}.`, ...Object.values(output)]
        .filter(Boolean)
        .join("\n"),
    }));
}
