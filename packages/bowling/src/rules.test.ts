import { expect, test } from "vitest";
import { errorOf, repeat, untyped } from "../test/games.ts";
import { ballBoxes, RULES, ruleSetOf } from "./rules.ts";

test("the default is ten-pin", () => {
  for (const options of [undefined, {}, { rules: undefined }]) {
    expect(ruleSetOf(options).name).toBe("ten-pin");
  }
});

test("each name finds its own rule set", () => {
  expect(RULES.map((rules) => ruleSetOf({ rules }).name)).toEqual(RULES);
});

test.each([
  [null, "The options must be an object, not null."],
  ["no-tap", 'The options must be an object, not "no-tap".'],
  [["no-tap"], "The options must be an object, not an array."],
  [{ rule: "no-tap" }, 'An option must be "rules", not "rule".'],
  [{ rules: "toString" }, '"candlepin" or "duckpin", not "toString".'],
  [{ rules: null }, "not null."],
  [{ rules: "x".repeat(41) }, `not "${"x".repeat(40)}…".`],
])("%j is refused", (options, message) => {
  const error = errorOf(() => ruleSetOf(options));
  expect(error.code).toBe("invalid-argument");
  expect(error.message).toContain(message);
});

test("a sheet has a box for every ball that can be thrown", () => {
  const tenPin = [...repeat(9, 2), 3];
  expect(RULES.map(ballBoxes)).toEqual([
    tenPin,
    tenPin,
    repeat(10, 2),
    repeat(10, 3),
    repeat(10, 3),
  ]);
  expect(errorOf(() => ballBoxes(untyped("five-pin"))).code).toBe("invalid-argument");
});
