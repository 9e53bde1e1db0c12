import type { FullTask, Remedy } from "./types.js";

/** A commit, or all the files that an install may see. */
type Inputs = string | Readonly<Record<string, string>>;

interface Occasion {
  /** The dependency at fault, where the symptom names one. */
  readonly dependency: string | undefined;
  readonly versions: string;
}

/** For each repository, when each remedy was last needed, by its note. */
const latest = new WeakMap<FullTask["repository"], Map<string, Occasion>>();

/**
 * Neighbouring commits mostly fail to install in the same way, so some remedies are worth trying before the plain
 * install has failed. They are only those whose own steps show whether they were needed.
 */
export class RecurringRemedies {
  readonly #remedies: readonly Remedy[];
  readonly #inputs: Inputs;
  readonly #latest: Map<string, Occasion>;
  readonly #shown = new Set<Remedy>();

  constructor({ repository, stack }: FullTask, inputs: Inputs) {
    this.#remedies = stack.remedies.filter(({ after }) => after);
    this.#inputs = inputs;
    this.#latest = latest.get(repository) ?? new Map<string, Occasion>();
    latest.set(repository, this.#latest);
  }

  /** Those that were needed before, for a dependency of which this install asks the same versions. */
  guess(): Remedy[] {
    return this.#remedies.filter(({ note }) => {
      const occasion = this.#latest.get(note);
      return occasion?.versions === this.#versionsOf(occasion?.dependency);
    });
  }

  /** Is given what each command of the install printed. */
  readonly read = (output: string): void => {
    for (const remedy of this.#remedies) {
      const match = new RegExp(remedy.symptom).exec(output);
      if (!match) continue;
      const dependency = match.groups?.dependency;
      this.#latest.set(remedy.note, { dependency, versions: this.#versionsOf(dependency) });
      this.#shown.add(remedy);
    }
  };

  /** Whether the symptom of each has shown. One whose symptom has not is no longer guessed. */
  confirm(guessed: readonly Remedy[]): boolean {
    const needless = guessed.filter((remedy) => !this.#shown.has(remedy));
    for (const { note } of needless) this.#latest.delete(note);
    return needless.length === 0;
  }

  #versionsOf(dependency: string | undefined): string {
    const texts = typeof this.#inputs === "string" ? [] : Object.values(this.#inputs);
    const pairs = texts.flatMap((text) => [...text.matchAll(/"([^"\n]+)": ?"([^"\n]*)"/g)]);
    return [...new Set(pairs.flatMap(([, name, range]) => (name === dependency ? range : [])))].join();
  }
}
