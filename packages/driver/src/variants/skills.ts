import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { explainResult, succeeded } from "@patchproof/command-runner";
import { describeError, PatchproofError } from "@patchproof/errors";
import type { Workspace } from "@patchproof/workspace";
import type { Skill, VariantSettings } from "./settings.js";

const MOST = { files: 500, bytes: 10_000_000 };

export function readSkills(given: NonNullable<VariantSettings["skills"]>): Skill[] {
  const skills = given.map((skill) => (typeof skill === "string" ? readSkill(skill) : skill));
  const twice = skills.find(({ name }, i) => skills.findIndex((other) => other.name === name) < i);
  if (twice) throw refuse(`Two skills are named ${twice.name}.`, "Give each a name of its own.");
  return skills;
}

/** The text of its SKILL.md, if it has one. */
export function textOf({ files }: Pick<Skill, "files">): string | undefined {
  const main = files.find(({ path }) => path === "SKILL.md");
  return main && Buffer.from(main.base64, "base64").toString();
}

function readSkill(given: string): Skill {
  const dir = resolve(basename(given) === "SKILL.md" ? dirname(given) : given);
  const files: Skill["files"] = [];
  let bytes = 0;
  const walk = (folder: string): void => {
    for (const name of readdirSync(join(dir, folder)).sort()) {
      const path = folder ? `${folder}/${name}` : name;
      if (name === ".git" || name === ".DS_Store") continue;
      const stats = statSync(join(dir, path));
      if (stats.isDirectory()) walk(path);
      if (!stats.isFile()) continue;
      if (files.length >= MOST.files || (bytes += stats.size) > MOST.bytes)
        throw new Error(`it has more than ${MOST.files} files or ${MOST.bytes / 1e6} MB`);
      const base64 = readFileSync(join(dir, path), "base64");
      files.push({ path, base64, executable: (stats.mode & 0o100) !== 0 });
    }
  };
  try {
    walk("");
  } catch (error) {
    throw refuse(
      `Cannot read the skill ${dir}: ${describeError(error)}`,
      "Name a folder that holds a SKILL.md, by a path that starts at the file which defines the agent.",
    );
  }
  // Some programs know a skill by its folder and others by its header, so the two are made the same.
  const [, header = ""] = /^\s*---([^]*?)^---/m.exec(textOf({ files }) ?? "") ?? [];
  const [, name] = /^name:\s*["']?([a-z\d][\w-]*)["']?\s*$/im.exec(header) ?? [];
  return {
    name:
      name ??
      basename(dir)
        .replace(/[^\w-]/g, "-")
        .replace(/^[_-]/, "s"),
    files,
  };
}

export async function laySkills(workspace: Workspace, dir: string, skills: readonly Skill[]): Promise<void> {
  const programs: string[] = [];
  for (const { name, files } of skills)
    for (const { path, base64, executable } of files) {
      const target = `${workspace.home}/${dir}/${name}/${path}`;
      await workspace.writeFile(target, Buffer.from(base64, "base64"));
      if (executable) programs.push(target);
    }
  if (programs.length === 0) return;
  const result = await workspace.exec(["chmod", "+x", ...programs], { timeoutMs: 60_000 });
  if (!succeeded(result)) throw new Error(`\`chmod\` ${explainResult(result, 2)}`);
}

function refuse(message: string, hint: string): PatchproofError {
  return new PatchproofError("FILE_UNREADABLE", message, { hint, badInput: true });
}
