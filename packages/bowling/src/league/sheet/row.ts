import { describe, isWhole } from "../../checks.ts";
import { BowlingError } from "../../error.ts";
import type { Game } from "../../game.ts";
import { RULE_SETS, RULES, type RuleSet } from "../../rules.ts";
import { PERFECT_GAME } from "../average.ts";
import { nameKey } from "../names.ts";
import { adviceOn, isVacant, numberIn, type Texts } from "./cells.ts";
import { gameOfBalls, gameOfFrames, gameOfMarks } from "./games.ts";
import { plain, type Column, type Header } from "./header.ts";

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
      this.#readGames(this.#rules() ?? rules);
      if (this.games.length + this.problems.length === 0)
        this.problems.push("The row has no game.");
      this.#readEnteringAverage();
    }
  }

  #text(column: Column): string {
    return column === undefined ? "" : (this.#texts[column] ?? "");
  }

  /** A sign that cells have slipped to the right, as after `Ortiz, Al` without quotes. */
  #overflows(): boolean {
    const width = this.#header.headings.length;
    return width > 0 && this.#texts.slice(width).some((text) => !Number.isNaN(numberIn(text)));
  }

  #rules(): RuleSet | undefined {
    const text = this.#text(this.#header.rules);
    const name = text && RULES.find((rules) => plain(rules) === plain(text));
    return name ? RULE_SETS[name] : undefined;
  }

  #readGames(rules: RuleSet): void {
    const { layout, bowler, total } = this.#header;
    const { kind, columns } = layout;
    const cells =
      kind === "list" ? this.#texts.slice(bowler + 1) : columns.map((at) => this.#text(at));
    if (kind === "totals") for (const column of columns) this.#readTotal(column);
    else if (!cells.some(Boolean)) this.#readTotal(total);
    else if (kind === "frames") this.#addGame(cells, () => this.#gameOfFrames(cells, rules));
    else this.#addGame(cells, () => (kind === "balls" ? gameOfBalls : gameOfMarks)(cells, rules));
  }

  #addGame(cells: Texts, read: () => Game): void {
    const { total } = this.#header;
    const game = attempt(read);
    if (game instanceof BowlingError) {
      this.problems.push(game.message + adviceOn(cells));
      return;
    }
    const { score } = game;
    this.games.push({ score, game });
    const recorded = this.#text(total);
    if (!isVacant(recorded) && numberIn(recorded) !== score) {
      this.problems.push(`${this.#quote(total)}, but the balls make ${score}. The balls count.`);
    }
  }

  /** A spreadsheet stores the frame `07` as 7. Only the recorded total can prove that it did. */
  #gameOfFrames(cells: Texts, rules: RuleSet): Game {
    const padded = cells.map((text) =>
      text.replace(/^\d+$/, (n) => n.padStart(rules.ballsPerFrame, "0")),
    );
    if (padded.some((text, at) => text !== cells[at])) {
      const game = attempt(() => gameOfFrames(padded, rules));
      const recorded = numberIn(this.#text(this.#header.total));
      if (!(game instanceof BowlingError) && game.score === recorded) return game;
    }
    return gameOfFrames(cells, rules);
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

/** A bad game is a problem to report, not a reason to stop. */
function attempt(read: () => Game): Game | BowlingError {
  try {
    return read();
  } catch (error) {
    return error as BowlingError;
  }
}
