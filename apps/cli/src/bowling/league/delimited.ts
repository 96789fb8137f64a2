import { BowlingError, type RulesOptions } from "@kata/bowling";
import { readScores } from "@kata/bowling/league";
import { CsvError, parse } from "csv-parse/sync";
import { BadInput } from "../../core/errors.ts";

const SEPARATORS = [",", ";", "\t"];
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t ]*(?:\r\n|\r|\n)/i;

/** The text is parsed this many bytes at a time, so that a long file never stands whole as rows. */
const WINDOW = 1_000_000;
/** How much of the start is read to find the separator. */
const SAMPLE = 32_000;

/** The rows of CSV or TSV in UTF-8, as a spreadsheet would show them: blank ones too. */
export function* delimitedRows(bytes: Buffer, options: RulesOptions): Generator<string[]> {
  const [line = "", named] = SEPARATOR_LINE.exec(bytes.toString("utf8", 0, 1000)) ?? [];
  let rest = bytes.subarray(Buffer.byteLength(line));
  const separator = named ?? separatorOf(rest, options);
  let count = 0;
  while (rest.length > 0) {
    const { rows, length } = firstRows(rest, separator, WINDOW);
    if (rows.length === 0) {
      const cause = rest.length > WINDOW ? "is over 1 MB long, or has" : "has";
      throw new BadInput(`Row ${count + 1} ${cause} a quote that is never closed.`);
    }
    yield* rows;
    count += rows.length;
    rest = rest.subarray(length);
  }
}

/**
 * Counting separators would be misled by titles, by `Ortiz, Al` and by `10,7,3` in one cell. So
 * each is tried, and the one that gives the most games wins, or failing that the most cells.
 */
function separatorOf(bytes: Buffer, options: RulesOptions): string {
  const trials = SEPARATORS.map((separator) => {
    const { rows } = firstRows(bytes, separator, SAMPLE);
    return { separator, games: gamesIn(rows, options), cells: rows.flat().length };
  });
  return trials.reduce((best, trial) =>
    (trial.games - best.games || trial.cells - best.cells) > 0 ? trial : best,
  ).separator;
}

/** Rows in no known layout rank below a known layout without games. */
function gamesIn(rows: readonly string[][], options: RulesOptions): number {
  try {
    return readScores(rows, options).entries.length;
  } catch (error) {
    if (error instanceof BowlingError) return -1;
    throw error;
  }
}

/** The whole rows within the first `size` bytes, up to an unclosed quote, and the bytes they take. */
function firstRows(
  bytes: Buffer,
  delimiter: string,
  size: number,
): { rows: string[][]; length: number } {
  const rows: string[][] = [];
  let length = 0;
  let isSound = true;
  try {
    parse(bytes.subarray(0, size), {
      delimiter,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      // For a name such as Al "Ace" Ortiz.
      relax_quotes: true,
      ltrim: true,
      on_record(cells, { bytes: end }) {
        const isCutOff = end === size && bytes.length > size;
        isSound &&= !isCutOff && !cells.some(hasSwallowedRows);
        if (!isSound) return null;
        rows.push(cells.map(unquoted));
        length = end;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
  }
  return { rows, length };
}

/** A stray quote runs on to the next one, rows later, and the parser then leaves both in the cell. */
function hasSwallowedRows(cell: string): boolean {
  return cell.startsWith('"') && /^"[^"]*[\r\n]/.test(cell);
}

/** The parser also leaves the quotes on a cell that has padding after them. */
function unquoted(cell: string): string {
  return cell.startsWith('"') ? cell.replace(/^"(.*)"\s+$/, "$1") : cell;
}
