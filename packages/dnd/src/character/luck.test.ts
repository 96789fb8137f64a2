import { expect, test } from "vitest";
import { scoresOf } from "../../test/scores.ts";
import { luck, odds } from "../index.ts";

test("luck is the chance that six fresh rolls total less", () => {
  const one = odds("4d6kh3");
  const six = [one, one, one, one, one, one].reduce((sum, each) =>
    sum.combine(each, (a, b) => a + b),
  );
  expect(luck(scoresOf(14, 11, 3, 14, 12, 18))).toBe(six.atMost(71));
});

test("it takes any notation, with its options", () => {
  const scores = scoresOf(2, 2, 2, 2, 2, 2);
  expect(luck(scores, "1d2")).toBe(63 / 64);
  expect(luck(scores, "@flat", { variables: { flat: 2 } })).toBe(0);
  expect(luck(scores, "1")).toBe(1);
});
