// What a YAML or JSON file may hold. docs/suites.md lists them.
export const MOST_CHARACTERS = 16 * 2 ** 20;
export const MOST_LEVELS = 64;
/** In one mapping. */
export const MOST_KEYS = 10_000;
/** Keys, values, signs, blanks and line ends. The parser keeps an object for each. */
export const MOST_TOKENS = 5_000_000;

/** With every alias written out. */
export const MOST_EXPANDED_CHARACTERS = 64 * 2 ** 20;
/** The keys and values that all aliases together stand for. */
export const MOST_REPEATED_VALUES = 250_000;
