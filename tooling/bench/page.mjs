import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { time } from "./helpers.mjs";

const { chromium } = createRequire(new URL("../test-kit/", import.meta.url))("playwright-core");

/** In a browser that has just started: until the tasks are drawn, and then until an attempt shows its patch. */
export async function timePage(file) {
  const found = execFileSync("sh", ["-c", "command -v chromium || true"], { encoding: "utf8" }).trim();
  if (!found) return "the page was not opened, since there is no chromium";
  const browser = await chromium.launch({
    executablePath: found,
    args: ["--host-resolver-rules=MAP * ~NOTFOUND"],
  });
  try {
    const page = await browser.newPage();
    const mark = page.locator(".grid a").last();
    const drawn = await time(() => page.goto(pathToFileURL(file).href).then(() => mark.waitFor()));
    const opened = await time(() => mark.click().then(() => page.locator(".diff").first().waitFor()));
    return `in Chromium it is usable after ${drawn.toFixed(0)} ms (goal 2000), and opens an attempt in ${opened.toFixed(0)} ms`;
  } finally {
    await browser.close();
  }
}
