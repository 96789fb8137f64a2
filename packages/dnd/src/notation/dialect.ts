/**
 * The ways of reading the few spellings on which tabletops disagree.
 *
 * @example
 * ```ts
 * DIALECTS; // => ["default", "roll20", "foundry"]
 * ```
 */
export const DIALECTS = Object.freeze(["default", "roll20", "foundry"] as const);

/** One of {@link DIALECTS}. */
export type Dialect = (typeof DIALECTS)[number];

export interface Spelling {
  /** What a bare `r` stands for. */
  readonly r?: "ro" | "rr";
  /** What an `x` hard against dice stands for, if it does not multiply. */
  readonly x?: "!";
  /** Whether `<` and `>` on dice include the number. */
  readonly isInclusive?: true;
  /** Whether `cs` only marks criticals, and so cannot be read as a count. */
  readonly lacksCs?: true;
}

/** Each dialect states only how it differs. */
export const SPELLINGS: Readonly<Record<Dialect, Spelling>> = {
  default: {},
  roll20: { r: "rr", isInclusive: true, lacksCs: true },
  foundry: { r: "ro", x: "!" },
};
