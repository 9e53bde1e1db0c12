import { expect, test } from "vitest";
import { detectStack, lockfileCommand } from "../src/index.js";

async function commandFor(contents, overrides = {}) {
  const paths = Object.keys(contents);
  const stack = await detectStack({ paths, read: (path) => Promise.resolve(contents[path]) }, overrides);
  return lockfileCommand(stack, paths)?.shell;
}

const NODE = { "package.json": "{}" };

test.for([
  ["package-lock.json", NODE, /^npm ci .* --dry-run/],
  ["pnpm-lock.yaml", NODE, /^pnpm install .* --frozen-lockfile$/],
  ["yarn.lock", NODE, /^yarn install .* --frozen-lockfile$/],
  [
    "yarn.lock",
    { "package.json": '{ "packageManager": "yarn@4.9.2" }' },
    /IMMUTABLE_INSTALLS=true yarn install$/,
  ],
  ["bun.lock", NODE, /bun install --frozen-lockfile$/],
  ["uv.lock", { "pyproject.toml": "" }, /^uv lock --locked$/],
  ["poetry.lock", { "pyproject.toml": "" }, /^poetry check --lock$/],
  ["Cargo.lock", { "Cargo.toml": "" }, /^cargo fetch --locked$/],
  ["go.sum", { "go.mod": "module m" }, /^go list /],
])("%s is checked without being mended", async ([lockfile, manifests, command]) => {
  expect(await commandFor(Object.assign({ [lockfile]: "" }, manifests))).toMatch(command);
});

test("nothing is checked without a lockfile, or with the user's own install command", async () => {
  expect(await commandFor(NODE)).toBeUndefined();
  expect(await commandFor({ ...NODE, "package-lock.json": "" }, { install: "make deps" })).toBeUndefined();
});
