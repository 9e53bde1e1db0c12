import { join } from "node:path";
import { PROJECT_ROOT } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { z } from "zod";
import { comparisonSchema, reportSchema, trendSchema } from "../../../packages/report/src/internal.js";
import { configSchema, suiteSchema } from "../../../packages/suite/src/internal.js";

// `npm test -- schemas --update` writes them anew.
test.each(
  Object.entries({
    report: reportSchema,
    comparison: comparisonSchema,
    trend: trendSchema,
    suite: suiteSchema,
    config: configSchema,
  }),
)("schemas/%s.json is current", async (name, schema) => {
  // As input, an object may have further keys, which a later release may add.
  const json = z.toJSONSchema(schema, { io: "input", reused: "ref", unrepresentable: "any" });
  await expect(`${JSON.stringify({ title: `patchproof ${name}`, ...json }, null, 2)}\n`).toMatchFileSnapshot(
    join(PROJECT_ROOT, `schemas/${name}.json`),
  );
});
