import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { expect, onTestFinished, type TestContext } from "vitest";
import { needs } from "./needs.js";

export const SCREENS: Record<string, BrowserContextOptions> = {
  desktop: { viewport: { width: 1280, height: 800 } },
  "dark phone": { viewport: { width: 360, height: 700 }, colorScheme: "dark" },
};

/** Opens a file in Chromium. The test fails on any error, dialog or request. */
export async function openPage(
  context: TestContext,
  file: string,
  options: BrowserContextOptions = {},
): Promise<Page> {
  needs(context, "command -v chromium");
  const url = pathToFileURL(file).href;
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: ["--host-resolver-rules=MAP * ~NOTFOUND"] });
  const [page, trouble] = [await browser.newPage(options), [] as string[]];
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("dialog", (dialog) => trouble.push(dialog.message()));
  page.on("request", (request) => request.url().startsWith(url) || trouble.push(request.url()));
  onTestFinished(async () => {
    await browser.close();
    expect(trouble).toEqual([]);
  });
  await page.goto(url);
  return page;
}
