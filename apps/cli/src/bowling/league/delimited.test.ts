import { expect, test } from "vitest";
import { delimitedRows } from "./delimited.ts";

const rowsOf = (text: string) => [...delimitedRows(Buffer.from(text), {})];
const PERFECT = "10,10,10,10,10,10,10,10,10,10,10,10";

test.each([
  ["Spring, week 1, lanes 3, 4\nname;score\nOrtiz, Al;150", ["Ortiz, Al", "150"]],
  [`name\trolls\nAl\t${PERFECT}`, ["Al", PERFECT]],
  [`Al;${PERFECT}`, ["Al", PERFECT]],
  ["name;marks\nAl;1,2,3,4,5", ["Al", "1,2,3,4,5"]],
  ["a\tb\tc\n\t\td", ["", "", "d"]],
  ["sep=|\r\nAl|1,2,3", ["Al", "1,2,3"]],
  ['name,score\n "Ortiz, Al" , "150"', ["Ortiz, Al", "150"]],
  ['name,score\nAl "Ace" O,150', ['Al "Ace" O', "150"]],
  ['name,score\n"Ace" Al,150', ['"Ace" Al', "150"]],
  ['name,score,note\nAl,150,"""Wow""\nhe said"', ["Al", "150", '"Wow"\nhe said']],
])("%j ends with %j", (text, row) => expect(rowsOf(text).at(-1)).toEqual(row));

test("rows are those of a spreadsheet: blank ones count, and a sep= line does not", () => {
  expect(rowsOf('sep=,\n\r\na,"b\nc"\r\rd\n')).toEqual([[""], ["a", "b\nc"], [""], ["d"]]);
});

test("a long file loses no row, wherever its pieces end", () => {
  const note = `é${"x".repeat(985)}\r\n`;
  for (const padding of [0, 1, 2, 3, 4, 5]) {
    const rows = Array.from({ length: 1100 }, (_, at) => [String(1000 + at), note]);
    const text = rows.map(([number]) => `${number},"${note}"\r\n`).join("");
    expect(rowsOf(`${"t".repeat(994 + padding)}\r\n${text}`).slice(1)).toEqual(rows);
  }
});

test.each([
  ['name,score\n"Al,150\nBo,160', "Row 2 has a quote that is never closed."],
  ['name,score\nDi,1\n"Al,150\nBo,160\n"Cy",170', "Row 3 has a quote that is never closed."],
  [`name,score\n${"x".repeat(1_000_001)}`, "Row 2 is over 1 MB long"],
])("a row that swallows others is refused (%#)", (text, message) => {
  expect(() => rowsOf(text)).toThrow(message);
});
