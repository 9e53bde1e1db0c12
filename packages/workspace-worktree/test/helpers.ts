import { git, makeRepo } from "@patchproof/test-kit";

/** A checkout with these remotes, by name. */
export function checkoutWith(remotes = {}) {
  const { dir, commits } = makeRepo({ "src/f": "bug" });
  for (const [name, url] of Object.entries(remotes)) git(dir, "remote", "add", name, url);
  return { dir, commit: commits[0] };
}
