// Keeps and drops among equal dice, without looking at single throws.
//
// Say that the lowest 3 dice are dropped. The third lowest die is t just when fewer than 3 dice
// lie below t, but not fewer than 3 lie at or below it. The dice below t may then be taken to
// show t, as they are dropped anyway. So it is enough to cut the faces in two at each place, and
// to know for each number of dice under the cut what the dice over it add up to: a plain sum.
import type { Keep } from "../notation/tree.ts";
import { safe } from "../rules/arithmetic.ts";
import { dropsLowest, keptCount } from "../rules/modifiers.ts";
import { sumOf } from "./sum.ts";
import { certain, Counter, type Entry, type Tally } from "./tally.ts";
import { products, storage, type Work } from "./work.ts";

/** `faces` gives what each value scores, and its weight, from the lowest value to the highest. */
export function keepAmongEquals(
  faces: readonly Entry[],
  count: number,
  keeps: readonly Keep[],
  position: number,
  work: Work,
): Tally {
  const weightOf = (some: readonly Entry[]): bigint =>
    some.reduce((sum, face) => sum + face[1], 0n);
  const dieBits = certain(0, weightOf(faces)).bits;

  /** Drops `first` of the dice from the start of the faces, and `last` from their end. */
  function dropping(
    faces: readonly Entry[],
    total: bigint,
    dice: number,
    first: number,
    last: number,
  ): Tally {
    const [kept, bits] = [dice - first - last, dice * dieBits];
    work.spend(products(8, bits, bits / 4));
    if (kept <= 0 || total === 0n) return certain(0, total ** BigInt(dice));
    if (first === 0) {
      if (last > 0) return dropping(faces.toReversed(), total, dice, last, 0);
      return sumOf([[new Counter(work, dieBits).add(faces).tally(), dice]], position, work);
    }

    // Over all numbers of dice under the cut the terms cancel, so the cheaper side of `first` will do.
    const [from, to, sign] = 3 * first > dice ? [first + 1, dice, -1n] : [0, first - 1, 1n];
    const spread = new Set(faces.map(([score]) => score)).size - 1;
    work.foresee(storage((faces.length * (to - from) * kept * spread) / 8, bits));
    const result = new Counter(work, bits);
    for (let cut = 0, weightUnder = 0n; cut <= faces.length; cut++) {
      const [highestUnder, over] = [faces[cut - 1], faces.slice(cut)];
      weightUnder += highestUnder?.[1] ?? 0n;
      work.spend(over.length / 32 + products(to, dice));
      for (
        let under = 0, ways = 1n;
        under <= to;
        ways = (ways * BigInt(dice - under)) / BigInt(++under)
      ) {
        const factor = under < from ? 0n : sign * ways * weightUnder ** BigInt(under);
        if (factor === 0n) continue;
        const { entries } = dropping(over, total - weightUnder, dice - under, 0, last);
        const filled = (score: number) => (sum: number) =>
          safe(sum + safe(score * Math.min(under - first, kept), position), position);
        if (over[0]) result.add(entries, factor, filled(over[0][0]));
        if (highestUnder) result.add(entries, -factor, filled(highestUnder[0]));
      }
    }
    return result.tally();
  }

  let [lowest, highest] = [0, 0];
  for (const keep of keeps) {
    const left = count - lowest - highest;
    if (dropsLowest(keep)) lowest += left - keptCount(left, keep);
    else highest += left - keptCount(left, keep);
  }
  return dropping(faces, weightOf(faces), count, lowest, highest);
}
