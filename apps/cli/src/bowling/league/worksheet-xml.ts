// Two things that the xlsx library does not tell, taken from a worksheet's XML before it is read.

const PIECE = 500_000;
const FILLED_CELL = /<(?:\w+:)?c [^<>]*?\br="([A-Z]+)(\d+)"[^<>/]*>/g;
const ERROR_OR_ISO_DATE = /(<(?:\w+:)?c [^<>]*?\bt=)"[ed]"/g;
const FORMULA_WITHOUT_RESULT =
  /<((?:\w+:)?)c ([^<>]*)><\1f\b[^<>]*(?:\/>|>[^<]*<\/\1f>)(<\1v ?\/>|<\1v><\/\1v>)?<\/\1c>/g;

/** How many cells the library will make: it fills the rectangle out to the furthest ones. */
export function cellCountOf(xml: Uint8Array): number {
  let [rows, columns] = [0, 0];
  for (const piece of piecesOf(xml)) {
    for (const [, letters = "", row] of piece.matchAll(FILLED_CELL)) {
      rows = Math.max(rows, Number(row));
      columns = Math.max(columns, columnNumber(letters));
    }
  }
  return rows * columns;
}

function columnNumber(letters: string): number {
  let number = 0;
  for (const letter of letters) number = number * 26 + parseInt(letter, 36) - 9;
  return number;
}

/**
 * The library reads `#REF!`, and a formula that was never calculated, as an empty cell, which
 * would pass for a game not bowled. It gives up at a time of day such as `19:30:00`. This makes
 * all of those text. Without any, it gives the same array.
 */
export function withOddCellsAsText(xml: Uint8Array): Uint8Array {
  for (const piece of piecesOf(xml)) {
    if (mend(piece) === piece) continue;
    return Buffer.concat(Array.from(piecesOf(xml), (text) => Buffer.from(mend(text), "latin1")));
  }
  return xml;
}

function mend(piece: string): string {
  return piece
    .replace(ERROR_OR_ISO_DATE, '$1"str"')
    .replace(FORMULA_WITHOUT_RESULT, (cell, prefix: string, attributes: string, value?: string) => {
      const givesEmptyText = value !== undefined && attributes.includes('t="str"');
      if (givesEmptyText) return cell;
      const others = attributes.replace(/\bt="\w+"/, "");
      return `<${prefix}c ${others} t="str"><${prefix}v>#UNCALCULATED!</${prefix}v></${prefix}c>`;
    });
}

/** The XML in pieces that end between rows, a character for each byte. */
function* piecesOf(xml: Uint8Array): Generator<string> {
  const bytes = Buffer.from(xml.buffer, xml.byteOffset, xml.length);
  for (let start = 0; start < bytes.length;) {
    const rowEnd = bytes.indexOf("row>", start + PIECE);
    const end = rowEnd < 0 ? bytes.length : rowEnd;
    yield bytes.toString("latin1", start, end);
    start = end;
  }
}
