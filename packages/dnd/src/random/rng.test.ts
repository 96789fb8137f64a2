import { expect, test } from "vitest";
import { roll } from "../index.ts";
import { fairFace } from "./rng.ts";

const wordsOf = (...draws: number[]) => ({ next: () => (draws.shift() ?? 0) << 2 });

test("every face has just as many draws, for every die that a small range can serve", () => {
  const range = 64;
  for (let sides = 1; sides <= range; sides++) {
    const counts = new Array<number>(sides).fill(0);
    for (let draw = 0; draw < range; draw++) {
      let asked = 0;
      const face = fairFace({ next: () => (asked++ === 0 ? draw << 2 : 0) }, sides, range);
      if (asked === 1) counts[face - 1] = Number(counts[face - 1]) + 1;
    }
    expect(counts).toEqual(counts.map(() => Math.floor(range / sides)));
  }
});

test("the full range is cut after its last whole run of faces", () => {
  const kept = 2 ** 30 - (2 ** 30 % 20);
  expect(fairFace(wordsOf(kept - 1), 20)).toBe(20);
  expect(fairFace(wordsOf(kept, 2 ** 30 - 1, 6), 20)).toBe(7);
  expect(fairFace(wordsOf(1e9, 1e9 - 1), 1e9)).toBe(1e9);
});

test("1d20 gives 1 to 20, and never 21", () => {
  const faces = new Set(Array.from({ length: 5000 }, () => roll("1d20").total));
  expect([...faces].sort((a, b) => a - b)).toEqual(Array.from({ length: 20 }, (_, at) => at + 1));
});

test.each([0, 7, 1.5, NaN, "3"])("a user's rng may not give %j on a d6", (face) => {
  expect(() => roll("1d6", { rng: { die: () => face as number } })).toThrow(
    "The rng's face must be",
  );
});
