import { parseFlags } from "@patchproof/suite";
import { plainText } from "@patchproof/text";
import { type Leftover, trimCache } from "@patchproof/workspace";
import { findConfig } from "../config.js";
import { EXIT } from "../exit-codes.js";
import { toJson } from "../print.js";
import { executorsFor, wiring } from "../wiring.js";
import type { EvalOptions } from "./eval.js";

export async function gc(options: EvalOptions): Promise<number> {
  const leftovers: Leftover[] = [];
  const [flags, config] = [parseFlags(options), await findConfig(options.config)];
  for (const executor of executorsFor(flags, config)) leftovers.push(...(await executor.gc()));
  leftovers.push(
    ...(await trimCache(wiring.cacheDir, flags.cacheLimit ?? config?.settings.cacheLimit ?? 20e9)),
  );
  const lines = leftovers.map((each) =>
    each.removed ? `Removed ${each.what}\n` : `Could not clear ${each.what}: ${each.reason}\n`,
  );
  process.stdout.write(
    options.json ? toJson({ leftovers }) : plainText(lines.join("")) || "Nothing was left.\n",
  );
  return leftovers.every(({ removed }) => removed) ? EXIT.ran : EXIT.gateFailed;
}
