import { describe } from "../../checks.ts";
import { BowlingError } from "../../error.ts";
import { FRAMES, MOST_BALLS } from "../../rules.ts";
import type { Texts } from "./cells.ts";

/** A column's index, or `undefined` if the sheet has no such column. */
export type Column = number | undefined;

/** Where a row's games are. A `list` has no columns: it is all that follows the name. */
export interface Layout {
  readonly kind: "balls" | "frames" | "marks" | "totals" | "list";
  /** For `balls`, three for each frame. */
  readonly columns: readonly Column[];
}

export interface Header {
  /** As they are written. */
  readonly headings: Texts;
  readonly layout: Layout;
  readonly bowler: number;
  /** The total that is recorded beside the balls. */
  readonly total?: Column;
  readonly enteringAverage?: Column;
  readonly rules?: Column;
}

export const WANTED_COLUMNS =
  "A sheet needs a column bowler, name or player, and one of these: " +
  "a column for each ball (F1B1, F1B2, …); one for each frame (1 to 10); " +
  "marks, rolls or frames; G1, G2, …; score; or total, with no games column to make it a sum. " +
  "Without a header, each row is a name and then the balls.";

// In each list, the first that a sheet has is used.
const BOWLER = ["bowler", "name", "player", "bowlername", "playername"];
const MARKS = ["marks", "rolls", "frames"];
const ENTERING = ["enteringaverage", "entering", "bookaverage", "enteringavg", "bookavg"];

const BALL = /^f(?:rame)?0?(\d+)(?:ball|roll|throw|[brt])0?(\d)$/;
const FRAME = /^(?:f|frame)?0?(\d+)$/;
const GAME = /^(?:g|gm|game)\d+$|^\d+(?:st|nd|rd|th)game$/;

const FRAME_NUMBERS = Array.from({ length: FRAMES }, (_, at) => at + 1);
const BALL_NUMBERS = FRAME_NUMBERS.slice(0, MOST_BALLS);

export function textAt(texts: Texts, column: Column): string {
  return column === undefined ? "" : (texts[column] ?? "");
}

/** A heading without its case, spacing and punctuation. */
export function plain(heading: string): string {
  return heading
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

export function namesBowlerColumn(texts: Texts): boolean {
  // Every row is asked this, so most cells are ruled out by their length.
  return texts.some((text) => text.length >= "name".length && BOWLER.includes(plain(text)));
}

/** What this row says of the rows below it, or `null` if it is no header. */
export function headerOf(headings: Texts, row: number): Header | null {
  if (!namesBowlerColumn(headings)) return null;
  const columns = new Columns(headings, row);
  const layout = layoutOf(columns);
  const bowler = layout && columns.find(...BOWLER);
  if (layout === undefined || bowler === undefined) return null;
  return {
    headings,
    layout,
    bowler,
    total: layout.kind === "totals" ? undefined : totalOf(columns),
    enteringAverage: columns.find(...ENTERING),
    rules: columns.find("rules"),
  };
}

/** How to read a sheet without a header, going by one of its rows. Empty columns may come first. */
export function listHeaderFor(texts: Texts): Header {
  const bowler = texts.findIndex(Boolean);
  const isName = !/^(?:\d\d?|x)$/i.test(String(texts[bowler]));
  return { headings: [], layout: { kind: "list", columns: [] }, bowler: isName ? bowler : 0 };
}

function layoutOf(columns: Columns): Layout | undefined {
  if (FRAME_NUMBERS.every((frame) => columns.has(`f${frame}b1`))) {
    const ballsOf = (frame: number): Column[] =>
      BALL_NUMBERS.map((ball) => columns.find(`f${frame}b${ball}`));
    return { kind: "balls", columns: FRAME_NUMBERS.flatMap(ballsOf) };
  }
  if (FRAME_NUMBERS.every((frame) => columns.has(`f${frame}`))) {
    return { kind: "frames", columns: FRAME_NUMBERS.map((frame) => columns.find(`f${frame}`)) };
  }
  const marks = columns.find(...MARKS);
  if (marks !== undefined) return { kind: "marks", columns: [marks] };

  const games = columns.keys.filter((key) => GAME.test(key)).map((key) => columns.find(key));
  const totals = (games.length > 0 ? games : [totalOf(columns)]).filter((at) => at !== undefined);
  return totals.length > 0 ? { kind: "totals", columns: totals } : undefined;
}

function totalOf(columns: Columns): Column {
  return columns.has("games") ? columns.find("score") : columns.find("score", "total");
}

/** A row's headings, each in one spelling. */
class Columns {
  readonly #columnsByKey = new Map<string, number[]>();
  readonly #headings: Texts;
  readonly #row: number;

  constructor(headings: Texts, row: number) {
    headings.forEach((text, column) => {
      const key = plain(text).replace(BALL, "f$1b$2").replace(FRAME, "f$1");
      const columns = this.#columnsByKey.get(key) ?? [];
      columns.push(column);
      this.#columnsByKey.set(key, columns);
    });
    this.#headings = headings;
    this.#row = row;
  }

  get keys(): string[] {
    return [...this.#columnsByKey.keys()];
  }

  has(key: string): boolean {
    return this.#columnsByKey.has(key);
  }

  /** The first of these that the sheet has. If it has that one twice, neither can be trusted. */
  find(...wanted: readonly string[]): Column {
    const [column, second] = wanted.map((key) => this.#columnsByKey.get(key)).find(Boolean) ?? [];
    if (second === undefined) return column;
    const heading = describe(this.#headings[second]);
    const message = `Row ${this.#row} has the column ${heading} twice. Rename or remove one.`;
    throw new BowlingError("ambiguous", message);
  }
}
