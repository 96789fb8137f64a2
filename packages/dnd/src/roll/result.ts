import { format } from "../notation/format.ts";
import type { Parsed } from "../notation/parse.ts";
import type { Expression } from "../notation/tree.ts";
import { valueOf, type Settings } from "../options.ts";
import { listDice, type Die } from "./die.ts";
import { Roller } from "./roller.ts";

/** One dice term of a roll, such as the `2d6[fire]` of `2d6[fire]+3`. */
export interface RolledTerm {
  /** The canonical spelling, without the label. */
  readonly notation: string;
  readonly label: string | null;
  /** The sum of the kept dice, or their count. */
  readonly total: number;
  /** False if a group, `min` or `max` dropped the member that holds this term. */
  readonly kept: boolean;
  /** Every die thrown. One that a reroll or an explosion brought follows its cause. */
  readonly dice: readonly Die[];
}

/** A total, and the work behind it. */
export interface RollResult {
  readonly total: number;
  /** The canonical spelling in the default dialect, without the comment. */
  readonly notation: string;
  /** The dice terms, in the order rolled. */
  readonly terms: readonly RolledTerm[];
  readonly comment: string | null;
  /** The work on one line, such as `4d6kh3 [5, 3, ~1~, 6] + 2 = 16`. */
  toString(): string;
}

export class Result implements RollResult {
  readonly total: number;
  readonly notation: string;
  readonly terms: RolledTerm[] = [];
  readonly comment: string | null;
  readonly #tree: Expression;
  readonly #settings: Settings;

  constructor({ tree, notation, comment }: Parsed, settings: Settings) {
    this.total = new Roller(settings, this.terms).total(tree);
    this.notation = notation;
    this.comment = comment;
    this.#tree = tree;
    this.#settings = settings;
  }

  toString(): string {
    const notes = this.terms.map(
      ({ dice, kept }) => `[${listDice(dice)}]${kept ? "" : " dropped"}`,
    );
    const work = format(this.#tree, (node) =>
      node.kind === "dice" ? String(notes.shift()) : `[${valueOf(node, this.#settings)}]`,
    );
    const comment = this.comment ? ` # ${this.comment}` : "";
    // A label or a comment may hold line breaks, or worse.
    return `${work} = ${this.total}${comment}`.replace(/[\s\p{Cc}]+/gu, " ");
  }
}
