import { expect } from "vitest";
import type { Distribution, Rng } from "../src/index.ts";

/** Each total, with the number of ways to get it out of `ALL`. */
export type Chances = Map<number, bigint>;

/** Divisible by the number of throws of anything that these tests walk. */
export const ALL = 60n ** 80n;

class TooLong extends Error {}

/** Plays `act` once for every way in which its dice can fall, but for those of over `maxDraws`. */
export function walk(act: (rng: Rng) => number, maxDraws = Infinity): Chances {
  const chances: Chances = new Map();
  const path: { face: number; sides: number }[] = [];
  do {
    let drawn = 0;
    const die = (sides: number) => {
      if (drawn === maxDraws) throw new TooLong();
      return (path[drawn++] ??= { face: 1, sides }).face;
    };
    try {
      const total = act({ die });
      const ways = path.reduce((left, { sides }) => left / BigInt(sides), ALL);
      chances.set(total, (chances.get(total) ?? 0n) + ways);
    } catch (error) {
      if (!(error instanceof TooLong)) throw error;
    }
    // Like an odometer: the last die that can still go up does, and those after it start again.
    path.length = path.findLastIndex(({ face, sides }) => face < sides) + 1;
    for (const last of path.slice(-1)) last.face++;
  } while (path.length > 0);
  return chances;
}

export function expectOdds(distribution: Distribution, chances: Chances) {
  const totals = [...chances.keys()].sort((a, b) => a - b);
  expect(distribution.outcomes).toEqual(totals);
  expect(totals.map((total) => distribution.weight(total) * ALL)).toEqual(
    totals.map((total) => (chances.get(total) ?? 0n) * distribution.denominator),
  );
}
