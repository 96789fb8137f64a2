import { describe } from "../../checks.ts";
import { BowlingError } from "../../error.ts";
import { FRAMES } from "../../rules.ts";
import type { Texts } from "./cells.ts";
import { namesBowlerColumn, WANTED_COLUMNS } from "./header.ts";

/** A word made of what marks are made of. */
const MARKS = /^[-–—\dxfg/()[\]①-⑩]+$/i;
const LONGEST_DATE = "2026-12-31".length;
const MOST_COLUMNS_SHOWN = 30;

/** So many bad games with no header above them are not a sheet's title. */
const MOST_DOUBTFUL_ROWS = 100;

/**
 * The rows above a header, or above the first good game of a sheet that has none. Until one of
 * those comes, a row such as `Lanes,11,12` may be a title or a bad game.
 */
export class Preamble {
  /** The rows that are bad games, if no header follows. */
  readonly doubtful: { readonly texts: Texts; readonly row: number }[] = [];
  /** The first of those that is about as long as a game. */
  likelyGame: Texts | undefined;
  /** Balls below headings that are not understood may be padded, so they are not read as a list. */
  hasUnknownHeader = false;
  /** The row that looks most like a header. */
  #headings: Texts = [];

  add(texts: Texts, row: number): void {
    const filled = texts.filter(Boolean);
    const words = filled
      .slice(1)
      .join(" ")
      .split(/[\s,;|]+/);
    const marks = words.filter((word) => MARKS.test(word));
    const isLong = marks.length >= FRAMES || marks.some((word) => word.length > LONGEST_DATE);
    const isDoubtful = isLong || marks.length >= 2;
    if (isDoubtful) this.doubtful.push({ texts, row });
    if (isLong) this.likelyGame ??= texts;

    const isHeader = namesBowlerColumn(texts) || (filled.length > FRAMES && !isDoubtful);
    if (isHeader || filled.length > this.#headings.length) this.#headings = filled;
    if (isHeader || (this.isTooLong && !this.likelyGame)) {
      this.hasUnknownHeader = true;
      this.likelyGame = undefined;
    }
  }

  get isTooLong(): boolean {
    return this.doubtful.length >= MOST_DOUBTFUL_ROWS;
  }

  get isEmpty(): boolean {
    return this.#headings.length === 0;
  }

  noLayout(): BowlingError {
    const shown = this.#headings.slice(0, MOST_COLUMNS_SHOWN).map(describe).join(", ");
    const more = this.#headings.length > MOST_COLUMNS_SHOWN ? ", …" : "";
    return new BowlingError(
      "syntax",
      `No scores in the columns ${shown}${more}. ${WANTED_COLUMNS}`,
    );
  }
}
