import { join } from "node:path";
import { PROJECT_ROOT, runCli } from "@patchproof/test-kit";
import { expect, test } from "vitest";

async function helpOf(words): Promise<string> {
  const { stdout } = await runCli([...words, "--help"]);
  const commands = Array.from(
    stdout.replace(/^Arguments:\n(.+\n)*/m, "").matchAll(/^ {2}(?!help)(\w+)/gm),
    ([, name]) => name,
  );
  const inner = await Promise.all(commands.map((name) => helpOf([...words, name])));
  return [`## ${["patchproof", ...words].join(" ")}\n\n\`\`\`text\n${stdout}\`\`\`\n`, ...inner].join("\n");
}

test("docs/commands.md is what --help prints", async () => {
  const head =
    "# Every command and flag\n\nThis is the output of `--help`. [The command line](cli.md) has modes, exit codes and the run folder.\n\n";
  await expect(head + (await helpOf([]))).toMatchFileSnapshot(join(PROJECT_ROOT, "docs/commands.md"));
});
