import { fingerprintOf } from "@patchproof/storage";
import type { InstalledTask } from "../types.js";

/** Node's only. Other stacks hold the installed dependencies against the lockfile when their tests start. */
const LOCKFILE = /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|yarn\.lock|bun\.lock)$/;

type Stack = InstalledTask["stack"];

/** Lets the commits that declare the same dependencies share one install, however often their lockfile has changed. */
export class SharedLockfiles {
  readonly #first = new Map<string, NonNullable<Stack["shared"]>>();

  /** The stack with the lockfile of the first commit of its kind. Undefined where that is its own. */
  swap(stack: Stack): Stack | undefined {
    if (!stack.shared) return undefined;
    const { inputs, install } = stack.shared;
    const declared = Object.entries(inputs).map(([path, text]) => [path, LOCKFILE.test(path) || text]);
    const kind = fingerprintOf([declared, install]);
    const first = this.#first.get(kind) ?? stack.shared;
    this.#first.set(kind, first);
    return Object.entries(inputs).every(([path, text]) => first.inputs[path] === text)
      ? undefined
      : { ...stack, shared: { ...stack.shared, inputs: first.inputs } };
  }
}
