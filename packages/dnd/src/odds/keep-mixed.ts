// One keep or drop, among rolls that differ or that may explode into more dice.
//
// Take `kh3`, and call the dice above some value "marked". The third highest die is t just when
// fewer than 3 dice are above t, but not fewer than 3 are at or above it. The kept total is then
// that of the marked dice, and t for each place left. So for each value it is enough to know the
// odds of how many dice are marked and what they add up to. A drop is the same seen from the
// other end: the total of the unmarked dice, less t for each place left.
import { MAX_DRAWS } from "../limits.ts";
import type { Keep } from "../notation/tree.ts";
import { safe } from "../rules/arithmetic.ts";
import { dropsLowest, namesKept } from "../rules/modifiers.ts";
import { joining, type Measure } from "./measure.ts";
import { Counter, filter, type Tally } from "./tally.ts";
import type { Work } from "./work.ts";

/** `lotsOf` measures each of the rolls. The keep's amount is at least 1. */
export function keepAmongMixed(
  lotsOf: (measure: Measure) => Tally[],
  keep: Keep,
  score: (value: number) => number,
  position: number,
  work: Work,
): Tally {
  const isKeep = namesKept(keep);
  const places = Math.min(keep.amount, MAX_DRAWS);
  const values = new Set<number>();
  const marked = new Set<number>();

  // An outcome packs two numbers: total × base + marked. Full places are all one outcome.
  const base = places + 1;
  const markedIn = (packed: number): number => ((packed % base) + base) % base;
  const measure = joining(
    (value) => {
      values.add(value);
      const isMarked = marked.has(value);
      return safe((isMarked === isKeep ? score(value) * base : 0) + Number(isMarked), position);
    },
    (a, b) => (markedIn(a) + markedIn(b) < places ? safe(a + b, position) : places),
    work,
  );
  const filledWith = (filler: number) => (packed: number) =>
    safe(
      Math.floor(packed / base) + (places - markedIn(packed)) * (isKeep ? filler : -filler),
      position,
    );

  let all = measure.join(lotsOf(measure));
  const result = new Counter(work, all.bits);
  const record = (sign: bigint, filler: number): void => {
    const { entries } = filter(all, (packed) => markedIn(packed) < places, work);
    result.add(entries, sign, filledWith(filler));
  };
  const direction = dropsLowest(keep) === isKeep ? -1 : 1;
  for (const value of [...values].sort((a, b) => direction * (a - b))) {
    record(1n, score(value));
    marked.add(value);
    all = measure.join(lotsOf(measure));
    record(-1n, score(value));
  }
  // With every value marked, what is left are the throws of fewer dice than there are places.
  record(1n, 0);
  return result.tally();
}
