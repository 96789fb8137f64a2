import { expect, test } from "vitest";
import { errorOf, untyped } from "../../test/games.ts";
import { average } from "./average.ts";

test("the fraction is dropped", () => {
  expect([average([150, 150, 149]), average([0, 300, 299]), average([-0])]).toEqual([149, 199, 0]);
});

test.each([[[]], [[301]], [[-1]], [[150.5]], [["150"]], [new Array(2)], [null]])(
  "%j has no average",
  (scores) => expect(errorOf(() => average(untyped(scores))).code).toBe("invalid-argument"),
);

test("a bad score is named by its place", () => {
  expect(errorOf(() => average([150, 1500])).message).toMatch(/^Score 2 must be .* not 1500/);
});
