// A spreadsheet alters marks that look like a number or a date: it stores the frame 07 as 7, 9- as
// -9, and 8/8 as a day in August.
import { Game } from "../../game.ts";
import type { RuleSet } from "../../rules.ts";
import { attempt } from "./attempt.ts";
import type { Texts } from "./cells.ts";
import { gameOfFrames } from "./games.ts";

const REMEDY = "format the column as text";

const DATE =
  /^\d{4}-\d\d-\d\d|^\d\d?[/.]\d\d?[/.]\d\d+$|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec/i;
const ROUNDED = /^-?\d(?:[.,]\d+)?e\+\d+$/i;
const MISS_FIRST = /^-([1-9]\d?)$/;
const MISS_LAST = /^[1-9]\d?-$/;

/** For cells that could not be read: advice, if a spreadsheet has changed what was typed. */
export function adviceOn(cells: Texts): string {
  const text = cells.find((cell) => DATE.test(cell) || ROUNDED.test(cell));
  if (text === undefined) return "";
  const kind = DATE.test(text) ? "a date" : "a rounded number";
  return ` A spreadsheet may have made ${kind} of these marks: ${REMEDY}.`;
}

/** The game in a row of frames. A change is undone only if a recorded total proves it. */
export function restoredGame(frames: Texts, total: number, rules: RuleSet): Game {
  for (const reading of Number.isNaN(total) ? [] : readingsOf(frames, rules)) {
    const game = attempt(() => gameOfFrames(reading, rules));
    if (game instanceof Game && game.score === total) return game;
  }
  return gameOfFrames(frames, rules);
}

function* readingsOf(frames: Texts, { ballsPerFrame }: RuleSet): Generator<Texts> {
  const padded = frames.map((it) => (/^\d+$/.test(it) ? it.padStart(ballsPerFrame, "0") : it));
  yield padded;
  // A spreadsheet that turns one frame around turns them all.
  if (!frames.some((it) => MISS_LAST.test(it))) {
    yield padded.map((it) => it.replace(MISS_FIRST, "$1-"));
  }
}

/**
 * Without totals, only the whole sheet can show that each 9- was turned around: bowlers miss with
 * their second ball far more often than with their first.
 */
export class TurnedFrames {
  static readonly #ENOUGH = 3;
  /** The first few rows in which turning a frame around would change a bonus. */
  readonly #rows: number[] = [];
  #hasMissLast = false;

  watch(texts: Texts, row: number): void {
    this.#hasMissLast ||= texts.some((text) => MISS_LAST.test(text));
    if (this.#hasMissLast || this.#rows.length === TurnedFrames.#ENOUGH) return;
    const isBonus = (at: number): boolean => String(texts[at - 1]).endsWith("/");
    if (texts.some((text, at) => MISS_FIRST.test(text) && isBonus(at))) this.#rows.push(row);
  }

  *problems(): Generator<{ row: number; message: string }> {
    const [row] = this.#rows;
    if (row === undefined || this.#hasMissLast || this.#rows.length < TurnedFrames.#ENOUGH) return;
    const message =
      "This sheet has frames such as -9 but none such as 9-, so a spreadsheet may have turned " +
      `them around. They count as they stand: add a total column, or ${REMEDY} and correct them.`;
    yield { row, message };
  }
}
