import { expect, test } from "vitest";
import { errorOf, untyped } from "../../test/games.ts";
import { handicap } from "./handicap.ts";

test("every handicap equals the one from BigInt arithmetic", () => {
  for (let percent = 0; percent <= 100; percent++) {
    const averages = Array.from({ length: 301 }, (_, average) => average);
    expect(averages.map((it) => handicap(it, { base: 200, percent, allowNegative: true }))).toEqual(
      averages.map((it) => Number((BigInt(200 - it) * BigInt(percent)) / 100n)),
    );
  }
});

test("the default is 90% of 220, and never below 0", () => {
  expect([handicap(150), handicap(0, {}), handicap(220), handicap(221)]).toEqual([63, 198, 0, 0]);
});

test("a cap holds, even one of 0", () => {
  expect([70, 50, 0].map((cap) => handicap(150, { cap }))).toEqual([63, 50, 0]);
  expect(handicap(230, { cap: 5, allowNegative: true })).toBe(-9);
});

test.each([
  [150.5, {}],
  [301, {}],
  [150, null],
  [150, { percent: 0.9 }],
  [150, { percent: 101 }],
  [150, { base: "220" }],
  [150, { cap: -1 }],
  [150, { cap: null }],
  [150, { allowNegative: "no" }],
  [150, { percentage: 80 }],
])("%j with %j is refused", (average, options) => {
  expect(errorOf(() => handicap(average, untyped(options))).code).toBe("invalid-argument");
});

test("by default, an average above the base costs nothing", () => {
  expect([handicap(250), handicap(250, { base: 200 })]).toEqual([0, 0]);
});
