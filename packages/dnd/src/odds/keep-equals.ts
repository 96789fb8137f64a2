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
import { bitsOf, products, storage, type Work } from "./work.ts";

/** So many equal dice. */
interface Pool {
  /** What each value scores and its weight, in the order in which values are dropped. */
  readonly faces: readonly Entry[];
  /** The sum of those weights. */
  readonly total: bigint;
  readonly count: number;
}

/** The pool's faces run from the lowest value to the highest. */
export function keepAmongEquals(
  pool: Pool,
  keeps: readonly Keep[],
  position: number,
  work: Work,
): Tally {
  let [lowest, highest] = [0, 0];
  for (const keep of keeps) {
    const left = pool.count - lowest - highest;
    const dropped = left - keptCount(left, keep);
    if (dropsLowest(keep)) lowest += dropped;
    else highest += dropped;
  }
  return dropping(pool, lowest, highest, position, work);
}

/** Drops `first` of the dice from the start of the faces, and `last` from their end. */
function dropping(pool: Pool, first: number, last: number, position: number, work: Work): Tally {
  const { faces, total, count } = pool;
  const [kept, bits] = [count - first - last, count * bitsOf(total)];
  work.spend(products(8, bits, bits / 4));
  if (kept <= 0 || total === 0n) return certain(0, total ** BigInt(count));
  if (first === 0) {
    return last > 0
      ? dropping({ ...pool, faces: faces.toReversed() }, last, 0, position, work)
      : sumOf([[new Counter(work, 0).add(faces).tally(), count]], position, work);
  }

  // Over all numbers of dice under the cut the terms cancel, so either side of `first` will do.
  const [isFromTop, terms] = 3 * first > count ? [true, count - first] : [false, first];
  const spread = new Set(faces.map(([score]) => score)).size - 1;
  work.foresee(storage((faces.length * (terms - 1) * kept * spread) / 8, bits));
  work.spend(faces.length ** 2 / 64);

  const result = new Counter(work, bits);
  for (let cut = 0, weightUnder = 0n; cut <= faces.length; cut++) {
    const [before, over] = [faces[cut - 1], faces.slice(cut)];
    weightUnder += before?.[1] ?? 0n;
    for (let chosen = 0, ways = isFromTop ? -1n : 1n; chosen < terms; chosen++) {
      const under = isFromTop ? count - chosen : chosen;
      const weight = ways * weightUnder ** BigInt(under);
      ways = (ways * BigInt(count - chosen)) / BigInt(chosen + 1);
      work.spend(products(1, bits, bits / 4));
      if (weight === 0n) continue;
      const rest = { faces: over, total: total - weightUnder, count: count - under };
      const { entries } = dropping(rest, 0, last, position, work);
      // The dice under the cut count as t, less those that are dropped.
      const showing =
        ([score]: Entry) =>
        (sum: number) =>
          safe(sum + safe(score * Math.min(under - first, kept), position), position);
      if (over[0]) result.add(entries, weight, showing(over[0]));
      if (before) result.add(entries, -weight, showing(before));
    }
  }
  return result.tally();
}
