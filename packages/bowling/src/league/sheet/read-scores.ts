import { checkIterable } from "../../checks.ts";
import type { Game } from "../../game.ts";
import { ruleSetOf, type RuleSet, type RulesOptions } from "../../rules.ts";
import { nameKey } from "../names.ts";
import { TurnedFrames } from "./altered.ts";
import { isVacant, textsOf, type Cell, type Texts } from "./cells.ts";
import { headerOf, listHeaderFor, namesBowlerColumn, textAt, type Header } from "./header.ts";
import { Preamble } from "./preamble.ts";
import { isFooter, readRow } from "./row.ts";

/** One game found in a sheet. */
export interface Entry {
  /** As a spreadsheet numbers it, from 1. */
  readonly row: number;
  readonly name: string;
  readonly score: number;
  /** `null` where only a total is recorded. */
  readonly game: Game | null;
  /** With the fraction dropped, or `null` if the sheet has given none for this bowler so far. */
  readonly enteringAverage: number | null;
}

/** A mistake in a sheet. */
export interface Problem {
  /** As a spreadsheet numbers it, from 1. */
  readonly row: number;
  readonly message: string;
}

/** What a sheet holds. */
export interface Scores {
  readonly entries: readonly Entry[];
  readonly problems: readonly Problem[];
}

/**
 * Finds the games in a sheet's rows, whichever layout it has. A bad row is a problem, and the other
 * rows still count. It throws `syntax` for a sheet in no known layout, and `ambiguous` for one that
 * has a needed column twice.
 *
 * @example
 * ```ts
 * const { entries, problems } = readScores([
 *   ["Bowler", "Game 1", "Game 2"],
 *   ["Al", 150, 1600],
 * ]);
 * entries.map(({ name, score }) => [name, score]); // => [["Al", 150]]
 * problems.map(({ row }) => row); // => [2]
 * ```
 */
export function readScores(rows: Iterable<readonly Cell[]>, options?: RulesOptions): Scores {
  const entries: Entry[] = [];
  const problems: Problem[] = [];
  for (const found of streamScores(rows, options)) {
    if ("message" in found) problems.push(found);
    else entries.push(found);
  }
  return { entries, problems };
}

/**
 * Finds what {@link readScores} finds, but gives it piece by piece and keeps none of it. Use it for
 * a sheet too long to hold in memory.
 *
 * @example
 * ```ts
 * const [first] = streamScores([["Al", "XXXXXXXXXXXX"]]);
 * first && "score" in first && first.score; // => 300
 * ```
 */
export function streamScores(
  rows: Iterable<readonly Cell[]>,
  options?: RulesOptions,
): IterableIterator<Entry | Problem> {
  return new SheetReader(ruleSetOf(options)).read(checkIterable("The rows", rows));
}

class SheetReader {
  readonly #rules: RuleSet;
  readonly #preamble = new Preamble();
  readonly #turnedFrames = new TurnedFrames();
  /** By name, since an average may stand only once, and on a row whose game does not count. */
  readonly #enteringAverages = new Map<string, number>();
  #header: Header | null = null;
  #strangeHeaderRow: number | null = null;

  constructor(rules: RuleSet) {
    this.#rules = rules;
  }

  *read(rows: Iterable<unknown>): Generator<Entry | Problem> {
    const preamble = this.#preamble;
    let row = 0;
    for (const cells of rows) {
      const texts = textsOf(cells, ++row);
      if (!texts.some(Boolean)) continue;
      // A sheet may repeat its header, or change it, for each week.
      const header = headerOf(texts, row);
      if (header) [this.#header, this.#strangeHeaderRow] = [header, null];
      else if (this.#header) yield* this.#readRow(texts, row, this.#header);
      else yield* this.#readAboveHeader(texts, row);
    }
    if (!this.#header && !preamble.isEmpty) {
      if (preamble.likelyGame === undefined) throw preamble.noLayout();
      yield* this.#doWithoutHeader(listHeaderFor(preamble.likelyGame));
    }
    yield* this.#turnedFrames.problems();
  }

  *#readAboveHeader(texts: Texts, row: number): Generator<Entry | Problem> {
    const preamble = this.#preamble;
    if (preamble.hasUnknownHeader) return;
    const header = listHeaderFor(texts);
    if (readRow(texts, header, this.#rules).games.length > 0) {
      yield* this.#doWithoutHeader(header);
      yield* this.#readRow(texts, row, header);
    } else {
      preamble.add(texts, row);
      if (preamble.isTooLong && preamble.likelyGame) {
        yield* this.#doWithoutHeader(listHeaderFor(preamble.likelyGame));
      }
    }
  }

  *#doWithoutHeader(header: Header): Generator<Entry | Problem> {
    this.#header = header;
    for (const { texts, row } of this.#preamble.doubtful) yield* this.#readRow(texts, row, header);
  }

  *#readRow(texts: Texts, row: number, header: Header): Generator<Entry | Problem> {
    if (isFooter(texts, header)) return;
    if (this.#strangeHeaderRow !== null) {
      const message = `The headings in row ${this.#strangeHeaderRow} name no scores, so this row is not read.`;
      yield { row, message };
      return;
    }
    const { name, games, problems, enteringAverage: given } = readRow(texts, header, this.#rules);
    if (isVacant(textAt(texts, header.total))) this.#turnedFrames.watch(texts, row);
    // Headings that are not understood, such as a summary's, still end the table above them.
    if (games.length === 0 && namesBowlerColumn([name])) this.#strangeHeaderRow = row;
    const enteringAverage = header.enteringAverage === undefined ? null : this.#recall(name, given);
    for (const { score, game } of games) yield { row, name, score, game, enteringAverage };
    for (const message of problems) yield { row, message };
  }

  #recall(name: string, given: number | null): number | null {
    const key = nameKey(name);
    const average = this.#enteringAverages.get(key) ?? given;
    if (average !== null) this.#enteringAverages.set(key, average);
    return average;
  }
}
