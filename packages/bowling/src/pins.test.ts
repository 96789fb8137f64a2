import { expect, test } from "vitest";
import { errorOf, untyped } from "../test/games.ts";
import { ALL_PINS, isSplit } from "./pins.ts";

const leaves = Array.from({ length: 1024 }, (_, bits) =>
  ALL_PINS.filter((pin) => (bits >> (pin - 1)) & 1),
);

test.each(["10 7", "7 9", "3 10", "2 7 8", "4 6 7 10", "2 3", "4 5", "5 6", "7 8", "8 9", "9 10"])(
  "%s is a split",
  (pins) => expect(isSplit(pins.split(" ").map(Number))).toBe(true),
);

test.each(["7", "2 8", "2 4 5", "1 2 10", "3 6 10", "5 8 9"])("%s is no split", (pins) => {
  expect(isSplit(pins.split(" ").map(Number))).toBe(false);
});

test("459 of the 1,024 leaves are splits, as are their mirror images", () => {
  const splits = leaves.filter((leave) => isSplit(leave));
  expect(splits).toHaveLength(459);
  const mirror = [0, 1, 3, 2, 6, 5, 4, 10, 9, 8, 7];
  expect(splits.every((leave) => isSplit(leave.map((pin) => mirror[pin] ?? 0)))).toBe(true);
});

test.each([[[0]], [[11]], [[7, 7]], [["7"]], [[7.5]]])("%j is not a leave", (pins) => {
  expect(errorOf(() => isSplit(untyped(pins))).code).toBe("invalid-pins");
});

test("the pins must be an array", () => {
  expect(errorOf(() => isSplit(untyped("7-10"))).code).toBe("invalid-argument");
});
