interface Grade {
  readonly passed: boolean;
  readonly category?: string | null;
  readonly blame?: string | null;
  readonly flags: readonly { readonly kind: string }[];
}

/** A grade in a few words, such as `passed, special_cased` or `test_failed agent`. */
export function gist({ passed, category, blame, flags }: Grade): string {
  return [passed ? "passed" : `${category} ${blame}`, ...flags.map(({ kind }) => kind)].join(", ");
}
