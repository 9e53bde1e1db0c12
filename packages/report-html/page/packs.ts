import { inflateSync, strFromU8 } from "fflate";
import type { AttemptData } from "../src/model.js";
import { read } from "./dom.js";

/** In a large run, an attempt is unpacked when it is opened. */
export function readAttempt(index: number): AttemptData {
  const packs = [...document.querySelectorAll<HTMLElement>("script[data-from]")];
  const pack = packs.findLast(({ dataset }) => Number(dataset.from) <= index);
  if (!pack) return read(`attempt-${index}`) as AttemptData;
  const bytes = Uint8Array.from(atob(pack.textContent), (character) => character.charCodeAt(0));
  return JSON.parse(
    strFromU8(inflateSync(bytes)).split("\n")[index - Number(pack.dataset.from)] ?? "",
  ) as AttemptData;
}
