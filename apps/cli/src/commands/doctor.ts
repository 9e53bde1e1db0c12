import { loadSuite } from "@patchproof/suite";
import { plainText } from "@patchproof/text";
import { findConfig } from "../config.js";
import { diagnose } from "../diagnose.js";
import { EXIT } from "../exit-codes.js";
import { killSwitch } from "../home.js";
import { toJson } from "../print.js";
import { wiringFor } from "../wiring.js";
import type { EvalOptions } from "./eval.js";

export async function doctor(suiteFile: string | undefined, options: EvalOptions): Promise<number> {
  const files = [
    suiteFile === undefined ? undefined : await loadSuite(suiteFile),
    await findConfig(options.config),
  ];
  const checks = await diagnose({
    files: files.filter((file) => file !== undefined),
    ...(await wiringFor(...files)),
    killSwitch: killSwitch(),
  });
  const width = Math.max(...checks.map(({ name }) => name.length));
  const lines = checks.flatMap((check) => {
    const head = `${check.usable ? "ok " : "no "} ${check.kind.padEnd(7)} ${check.name.padEnd(width)}  `;
    return check.usable
      ? [head + (check.programVersion ?? "")]
      : [head + check.problem, `${" ".repeat(head.length)}hint: ${check.hint}`];
  });
  process.stdout.write(
    options.json ? toJson({ checks }) : `${plainText(lines.map((line) => line.trimEnd()).join("\n"))}\n`,
  );
  // Nobody needs every agent, but nothing works without the tools.
  return checks.some(({ kind, usable }) => kind === "tool" && !usable) ? EXIT.gateFailed : EXIT.ran;
}
