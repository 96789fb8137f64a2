import { expect, test } from "vitest";
import { errorOf, repeat, untyped } from "../test/games.ts";
import { finalScore, score } from "./score.ts";

test.each([
  ["all misses", repeat(20, 0), 0],
  ["all strikes", repeat(12, 10), 300],
  ["all 9 and 1", [...repeat(10, 9, 1), 9], 190],
  ["all 9 and a miss", repeat(10, 9, 0), 90],
  ["ten strikes, then 9 and 1", [...repeat(10, 10), 9, 1], 289],
])("%s", (_, rolls, total) => {
  expect([score(rolls), finalScore(rolls)]).toEqual([total, total]);
});

test("an unfinished game has points so far, but no final score", () => {
  expect([score([]), score([10, 5]), score([-0])]).toEqual([0, 20, 0]);
  expect(errorOf(() => finalScore([]))).toMatchObject({ code: "incomplete", frame: 1, ball: 1 });
  expect(errorOf(() => finalScore(repeat(11, 10)))).toMatchObject({
    code: "incomplete",
    message: "Frame 10, ball 3: this ball is still to be thrown.",
  });
});

test.each([-1, 11, 15, 16, 1.5, NaN, Infinity, "5", "foul", null, undefined, 5n, [5], Symbol()])(
  "%o is not a count",
  (count) => {
    const error = errorOf(() => score([10, 0, untyped(count)]));
    expect(error).toMatchObject({ name: "BowlingError", code: "invalid-pins", frame: 2, ball: 2 });
  },
);

test("no more pins fall than stand", () => {
  expect(errorOf(() => score([5, 6]))).toMatchObject({
    code: "too-many-pins",
    message: "Frame 1, ball 2: 6 pins cannot fall with only 5 standing.",
  });
  expect(errorOf(() => score([...repeat(10, 10), 5, 6])).code).toBe("too-many-pins");
});

test("no ball follows the last, however many are given", () => {
  expect(errorOf(() => score(repeat(21, 0)))).toMatchObject({
    code: "game-over",
    frame: 10,
    ball: 3,
  });
  expect(errorOf(() => score(repeat(100_000, 10)))).toMatchObject({ code: "game-over", ball: 4 });
});

test.each([undefined, null, "555", { length: 0 }, () => []])(
  "%o is not a list of rolls",
  (rolls) => {
    expect(errorOf(() => score(untyped(rolls))).code).toBe("invalid-argument");
  },
);
