import { posix } from "node:path";
import { splitCommand } from "@patchproof/command-runner";
import type { Files } from "@patchproof/stack";
import { z } from "zod";
import { pathWithin, textMapping } from "../documents.js";
import { type Kind, kindOf } from "./kinds.js";
import type { Job, JobStep } from "./types.js";

/** One command of a job. Its `env` has the variables that are exported before it, and those in front of it. */
export interface JobCommand extends JobStep {
  readonly kind: Kind;
  /** The number of its step. The commands of one step share a shell. */
  readonly step: number;
  /** The folder that it works on, which a flag such as `--prefix` may name. */
  readonly folder: string;
}

const PIECE =
  /(?:'[^']*'|"(?:[^"\\]|\\.)*"|\$\{\{.*?\}\}|\$\((?:[^()]|\([^()]*\))*\)|`[^`]*`|\\.|(?<!&)&(?!&)|[^;&\n])+/gs;
const OPENS = /^((then|do|else) +)?(if|for|while|until|case)\b|[{(]$/;
const CLOSES = /^(fi|done|esac|[})])(\s|$)/;
const ONLY_BRANCHES = /^(then|else|fi|(el)?if \[[^|]*\])$/;
const ASSIGNMENT = /^(\w+)=('[^']*'|"[^"$`]*"|[^\s"'$`]*)(?: +|$)/;
/** The project's environment is on PATH already, and these would go looking for the network. */
const WRAPPER = /^((poetry|uv|pipenv|pdm) run( --[\w-]+(=\S+)?)*|xvfb-run( -\S+)*|time|env|cross-env) +/;

/** A script's commands. A loop, a condition and a here-document each stay whole. */
export function splitIntoCommands(script: string): string[] {
  const commands: string[] = [];
  let [depth, endOfText]: [number, string?] = [0];
  const add = (text: string, separator: string): void => {
    const open = depth > 0 || endOfText !== undefined ? commands.pop() : undefined;
    commands.push(open === undefined ? text : open + separator + text);
  };
  let pending = "";
  for (const next of script.replaceAll(/\\\n\s*/g, "").split("\n")) {
    if (endOfText !== undefined) {
      add(next, "\n");
      if (next.trim() === endOfText) endOfText = undefined;
      continue;
    }
    if (pending === "" && /^\s*(#|$)/.test(next)) continue;
    const line = (pending + next).replace(/\s+#[^"']*$/, "");
    pending = splitCommand(line) === undefined ? `${line}\n` : "";
    let after = 0;
    for (const { 0: piece, index } of pending === "" ? line.matchAll(PIECE) : []) {
      if (piece.trim() !== "") add(piece.trim(), after === 0 ? "\n" : ` ${line.slice(after, index)} `);
      depth = Math.max(0, depth + Number(OPENS.test(piece.trim())) - Number(CLOSES.test(piece.trim())));
      after = index + piece.length;
    }
    if (pending === "") endOfText = /(?<!<)<<-?\s*["']?(\w+)/.exec(line)?.[1];
  }
  return pending === "" ? commands : [...commands, pending];
}

export async function commandsOf({ steps }: Job, files: Files): Promise<JobCommand[]> {
  const commands: JobCommand[] = [];
  for (const [step, { script, unresolved, mayFail, pipefail, ...start }] of steps.entries()) {
    let { cwd, env } = start;
    for (const text of splitIntoCommands(script)) {
      const folder = /^cd +["']?([\w./@-]+)["']?$/.exec(text)?.[1];
      const { own, rest } = withoutAssignments(text.replace(/^export +/, ""));
      if (folder !== undefined) cwd = pathWithin(cwd, folder) ?? cwd;
      else if (rest === "" && text.startsWith("export ")) env = { ...env, ...own };
      else {
        const whole = rest === "" || text.startsWith("export ") ? text : rest;
        const flagged = /^(?:npm|pnpm|yarn|make|go)\b.* (?:--prefix|--cwd|--dir|-C)[ =](\S+)/.exec(
          whole,
        )?.[1];
        const at = pathWithin(cwd, flagged ?? ".") ?? cwd;
        const kind = kindOfBlock(whole, await scriptsIn(files, at));
        commands.push({
          kind,
          step,
          cwd,
          folder: at,
          unresolved,
          mayFail,
          pipefail,
          script: whole,
          env: whole === text ? env : { ...env, ...own },
        });
      }
    }
  }
  return commands;
}

/** A block is what the most telling of its commands is. */
function kindOfBlock(text: string, scripts: Readonly<Record<string, string>>): Kind {
  if (!OPENS.test(text.split(/[;\n]/)[0]?.trim() ?? "")) return kindOf(text.split("\n")[0] ?? "", scripts);
  const kinds = (text.match(PIECE) ?? []).map((piece) =>
    ONLY_BRANCHES.test(piece.trim())
      ? "noise"
      : kindOf(piece.trim().replace(/^((if|then|else|do|until|while|!) +)+/, ""), scripts),
  );
  // A pause may be waiting for something in the background.
  if (kinds.every((kind) => kind === "noise") && !/\bsleep /.test(text)) return "noise";
  return (["test", "machine", "install", "check"] as const).find((kind) => kinds.includes(kind)) ?? "setup";
}

function withoutAssignments(command: string): { own: Record<string, string>; rest: string } {
  const own: Record<string, string> = {};
  for (let rest = command; ;) {
    const [whole, name = "", value = ""] = ASSIGNMENT.exec(rest) ?? WRAPPER.exec(rest)?.slice(0, 1) ?? [];
    if (whole === undefined) return { own, rest };
    if (name !== "") own[name] = value.replace(/^(["'])(.*)\1$/s, "$2");
    rest = rest.slice(whole.length);
  }
}

export async function scriptsIn(files: Files, folder: string): Promise<Record<string, string>> {
  const text = await files.read(posix.join(folder, "package.json"));
  try {
    return text === undefined ? {} : z.object({ scripts: textMapping }).parse(JSON.parse(text)).scripts;
  } catch {
    // Detection of the stack says so, where it matters.
    return {};
  }
}
