import { expect, test } from "vitest";
import { errorOf } from "../../../test/games.ts";
import { numberIn, textsOf } from "./cells.ts";

test.each([
  [" Al\u00a0", "Al"],
  [" ", ""],
  [null, ""],
  [true, "true"],
  [-7, "-7"],
  [-0, "0"],
  [1.1 * 100, "110"],
  ["72.0", "72"],
  ["'=1+1", "=1+1"],
  ["'-7 X", "-7 X"],
  ["'t Hart", "'t Hart"],
  [81725390817253900000, "8.17253908172539e+19"],
  [new Date("2026-03-09"), "2026-03-09"],
  [new Date(NaN), "Invalid Date"],
])("the cell %o is %j", (cell, text) => expect(textsOf([cell], 1)).toEqual([text]));

test("a missing row is blank, but a row or cell of another kind is refused", () => {
  expect(textsOf(undefined, 1)).toEqual([]);
  expect(errorOf(() => textsOf("Al,150", 3)).message).toMatch(/^Row 3 must be an array/);
  expect(errorOf(() => textsOf([{ result: 150 }], 3)).code).toBe("invalid-argument");
});

test("a number may have a decimal point or comma", () => {
  expect(["150", "+150", "150,0", "150.25", "163.66667", "163,667", "-0"].map(numberIn)).toEqual([
    150, 150, 150, 150.25, 163.66667, 163.667, 0,
  ]);
});

test("a number may be in a spreadsheet's scientific format, or in full-width digits", () => {
  expect(textsOf(["1.09E+02", "7,00E+00", "１４０", "７"], 1)).toEqual(["109", "7", "140", "7"]);
});

test.each(["", "⑧", "1e2", "0x96", "150a", "b150", "1,000", "1.000", "1 50"])(
  "%j is no number",
  (text) => {
    expect(numberIn(textsOf([text], 1).join())).toBeNaN();
  },
);
