import { expect, test } from "vitest";
import { ratio } from "./ratio.ts";

test("a fraction just over halfway between two floats rounds up, and one just there to even", () => {
  const [one, halfStep] = [2n ** 200n, 2n ** 147n];
  expect(ratio(one + halfStep, one)).toBe(1);
  expect(ratio(one + halfStep + 1n, one)).toBe(1 + Number.EPSILON);
  expect(ratio(-one - halfStep - 1n, one)).toBe(-1 - Number.EPSILON);
});
