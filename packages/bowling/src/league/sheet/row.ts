import { describe, isWhole } from "../../checks.ts";
import { BowlingError } from "../../error.ts";
import type { Game } from "../../game.ts";
import { RULE_SETS, RULES, type RuleSet } from "../../rules.ts";
import { PERFECT_GAME } from "../average.ts";
import { nameKey } from "../names.ts";
import { adviceOn, restoredGame } from "./altered.ts";
import { attempt } from "./attempt.ts";
import { isVacant, numberIn, type Texts } from "./cells.ts";
import { gameOfBalls, gameOfMarks } from "./games.ts";
import { plain, textAt, type Column, type Header } from "./header.ts";

/** What one row below a header holds. */
export interface Row {
  readonly name: string;
  readonly enteringAverage: number | null;
  readonly games: readonly { readonly score: number; readonly game: Game | null }[];
  readonly problems: readonly string[];
}

const FOOTER = /^(?:team|league|grand|sub)?(?:total|average|avg)s?$/;
const FORMULA_ERROR = /^#(?:N\/A|[A-Z/0]+[!?])$/;

export function readRow(texts: Texts, header: Header, rules: RuleSet): Row {
  return new RowReader(texts, header, rules);
}

/** The label of a footer may stand in another column, when the bowler's is empty. */
export function isFooter(texts: Texts, { bowler }: Header): boolean {
  const name = texts[bowler];
  return (name ? [name] : texts).some((text) => FOOTER.test(plain(text)));
}

class RowReader implements Row {
  readonly name: string;
  enteringAverage: number | null = null;
  readonly games: Row["games"][number][] = [];
  readonly problems: string[] = [];
  readonly #texts: Texts;
  readonly #header: Header;

  constructor(texts: Texts, header: Header, rules: RuleSet) {
    this.#texts = texts;
    this.#header = header;
    this.name = this.#text(header.bowler);
    if (nameKey(this.name) === "" || FORMULA_ERROR.test(this.name)) {
      this.problems.push("The row has no name.");
    } else if (this.#overflows()) {
      this.problems.push(
        "The row has a number beyond the last column. " +
          "Give it a heading, or put quotes around a cell that holds the separator.",
      );
    } else {
      this.#readGames(rules);
      const isEmpty = this.games.length + this.problems.length === 0;
      if (isEmpty) this.problems.push("The row has no game.");
      this.#readEnteringAverage();
    }
  }

  #text(column: Column): string {
    return textAt(this.#texts, column);
  }

  /** A sign that cells have slipped to the right, as after `Ortiz, Al` without quotes. */
  #overflows(): boolean {
    const width = this.#header.headings.length;
    return width > 0 && this.#texts.slice(width).some((text) => !Number.isNaN(numberIn(text)));
  }

  #readRules(usual: RuleSet): RuleSet {
    const column = this.#header.rules;
    const text = this.#text(column);
    if (isVacant(text)) return usual;
    const name = RULES.find((rules) => plain(rules) === plain(text));
    if (name) return RULE_SETS[name];
    this.problems.push(
      `${this.#quote(column)}, which is no rule set. It is read as ${usual.name}.`,
    );
    return usual;
  }

  #readGames(rules: RuleSet): void {
    const { layout, bowler, total } = this.#header;
    const { kind, columns } = layout;
    const cells =
      kind === "list" ? this.#texts.slice(bowler + 1) : columns.map((at) => this.#text(at));
    if (kind === "totals") for (const column of columns) this.#readTotal(column);
    else if (cells.some(Boolean)) this.#readBalls(cells, this.#readRules(rules));
    else this.#readTotal(total);
  }

  #readBalls(cells: Texts, rules: RuleSet): void {
    const { layout, total } = this.#header;
    const recorded = this.#text(total);
    const game = attempt(() => {
      if (layout.kind === "balls") return gameOfBalls(cells, rules);
      if (layout.kind === "frames") return restoredGame(cells, numberIn(recorded), rules);
      return gameOfMarks(cells, rules);
    });
    if (game instanceof BowlingError) {
      this.problems.push(game.message + adviceOn(cells));
      return;
    }
    const { score } = game;
    this.games.push({ score, game });
    if (!isVacant(recorded) && numberIn(recorded) !== score) {
      this.problems.push(`${this.#quote(total)}, but the balls make ${score}. The balls count.`);
    }
  }

  #readTotal(column: Column): void {
    const text = this.#text(column);
    const score = numberIn(text);
    if (isWhole(score, 0, PERFECT_GAME)) {
      this.games.push({ score, game: null });
    } else if (!isVacant(text)) {
      this.problems.push(`${this.#quote(column)}, which is not a score from 0 to ${PERFECT_GAME}.`);
    }
  }

  /** A newcomer has none, which some sheets write as 0. */
  #readEnteringAverage(): void {
    const column = this.#header.enteringAverage;
    const text = this.#text(column);
    const average = Math.floor(numberIn(text));
    if (isWhole(average, 1, PERFECT_GAME)) {
      this.enteringAverage = average;
    } else if (!isVacant(text) && average !== 0) {
      this.problems.push(`${this.#quote(column)}, which is not an average. It is left out.`);
    }
  }

  #quote(column: Column): string {
    const heading = this.#header.headings[Number(column)];
    return `The column ${describe(heading)} holds ${describe(this.#text(column))}`;
  }
}
