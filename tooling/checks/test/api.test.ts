import { join } from "node:path";
import { PROJECT_ROOT } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { apiReports } from "../api-report.mjs";

test("each package's API is as its api.txt says", async () => {
  const reports = apiReports(join(PROJECT_ROOT, "packages"));
  expect(reports.get("action-mode")).toContain("export function resolveMode(");
  for (const [name, report] of reports)
    await expect.soft(report).toMatchFileSnapshot(join(PROJECT_ROOT, "packages", name, "api.txt"));
});
