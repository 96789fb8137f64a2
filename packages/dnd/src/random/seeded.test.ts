import { expect, test } from "vitest";
import { refusal } from "../../test/refusal.ts";
import { character, roll, seeded } from "../index.ts";

// What a seed rolls is public API: no value in this file may ever change.

test.each([
  [0, [4, 3, 84, 645877828]],
  ["0", [4, 3, 84, 645877828]],
  [-1.5, [1, 1, 85, 600689468]],
  ["tavern", [4, 2, 86, 89074926]],
  ["🎲", [6, 13, 25, 675014866]],
])("seed %j keeps its faces", (seed, faces) => {
  const rng = seeded(seed);
  expect([6, 20, 100, 1e9].map((sides) => rng.die(sides))).toEqual(faces);
});

test("a seed keeps its rolls", () => {
  expect(String(roll("8d6", { rng: seeded(42) }))).toBe("8d6 [6, 2, 1, 3, 3, 5, 6, 4] = 30");
  expect(String(roll("4d6ro1!kh3", { rng: seeded(42) }))).toBe(
    "4d6ro1!kh3 [6!, 5, ~2~, ~1r~, 3, ~3~] = 14",
  );
});

test.each([
  [{}, [10, 11, 7, 15, 12, 16]],
  [{ characterClass: "wizard" }, [7, 11, 12, 16, 15, 10]],
  [{ method: "standard-array" }, [8, 12, 13, 10, 15, 14]],
  [{ method: "point-buy" }, [10, 14, 10, 12, 13, 14]],
] as const)("a seed keeps its character, with %j", (options, scores) => {
  expect(Object.values(character({ ...options, rng: seeded(7) }).baseScores)).toEqual(scores);
});

test("neighbouring seeds start on unrelated faces", () => {
  const pairs = Array.from({ length: 2000 }, (_, seed) => [seeded(seed), seeded(seed + 1)]);
  expect(new Set(pairs.map((pair) => pair.map((rng) => rng.die(12)).join())).size).toBe(144);
});

test.each([undefined, null, NaN, Infinity, {}, 1n])("%s is no seed", (seed) => {
  expect(refusal(() => seeded(seed as never)).code).toBe("invalid-argument");
});

test.each([0, 1.5, 1e9 + 1, "6"])("no die has %j sides", (sides) => {
  expect(refusal(() => seeded(1).die(sides as never)).code).toBe("invalid-argument");
});
