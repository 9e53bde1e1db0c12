import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { mayStartAgent, resolveMode } from "@patchproof/action-mode";
import { killSwitch, pauseFile } from "../home.js";

export async function pause(): Promise<void> {
  await mkdir(dirname(pauseFile()), { recursive: true });
  await writeFile(pauseFile(), "patchproof is paused while this file exists.\n");
  console.log(
    "Paused. Running evaluations stop and keep their patches; none starts until `patchproof unpause`.",
  );
}

export async function unpause(): Promise<void> {
  await rm(pauseFile(), { force: true });
  const { mode } = resolveMode({ killSwitch: killSwitch() });
  console.log(
    mayStartAgent(mode)
      ? "Unpaused."
      : "Unpaused, but PATCHPROOF_PAUSED still pauses whatever starts from this shell.",
  );
}
