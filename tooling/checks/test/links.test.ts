import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PROJECT_ROOT } from "@patchproof/test-kit";
import { expect, test } from "vitest";

const within = (folder, name = "") =>
  readdirSync(join(PROJECT_ROOT, folder)).map((each) => join(folder, each, name));
const pages = [
  "README.md",
  ...within("docs").filter((page) => page.endsWith(".md")),
  ...within("packages", "README.md"),
];
const anchorsOf = (file) =>
  Array.from(readFileSync(file, "utf8").matchAll(/^#+ (.*)/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("every link in the docs leads to a file and a heading that exist", () => {
  const links = pages.flatMap((page) =>
    Array.from(
      readFileSync(join(PROJECT_ROOT, page), "utf8").matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g),
      ([, path, anchor]) => ({
        page,
        file: join(PROJECT_ROOT, path ? join(dirname(page), path) : page),
        anchor,
      }),
    ),
  );
  expect(links.length).toBeGreaterThan(50);
  expect(
    links.filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor))),
  ).toEqual([]);
});
