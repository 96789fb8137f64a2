// Chances, comparisons, min and max all ask how much weight lies on one side of a value.
import type { Comparator } from "../notation/tree.ts";
import { compare } from "../rules/arithmetic.ts";
import { Counter, tallyOf, type Entry, type Tally } from "./tally.ts";
import { products, type Work } from "./work.ts";

/** Gives the weight of the outcomes that stand in this way to a value. */
export type Scale = (comparator: Comparator, value: number) => bigint;

export function scaleOf({ entries, total }: Tally): Scale {
  let sum = 0n;
  const running = entries.map(([, weight]) => (sum += weight));
  return (comparator, value) => {
    const count = countWhile(entries, ([outcome]) => outcome < value);
    const below = running[count - 1] ?? 0n;
    const equal = entries[count]?.[0] === value ? entries[count][1] : 0n;
    return [below, equal, total - below - equal].reduce(
      (weight, part, side) => (compare(comparator, side, 1) ? weight + part : weight),
      0n,
    );
  };
}

/** A binary search for how many items, from the first, pass a test. */
export function countWhile<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The outcomes of `right`, each counted only with those of `left` that stand in this way to it. */
function where(left: Tally, comparator: Comparator, right: Tally, work: Work): Entry[] {
  work.spend(products(left.entries.length + 8 * right.entries.length, left.bits, right.bits));
  const weigh = scaleOf(left);
  return right.entries.map(([outcome, weight]) => [outcome, weight * weigh(comparator, outcome)]);
}

export function comparisonOf(left: Tally, comparator: Comparator, right: Tally, work: Work): Tally {
  const { total } = tallyOf(where(left, comparator, right, work));
  return tallyOf([
    [0, left.total * right.total - total],
    [1, total],
  ]);
}

export function extremeOf(left: Tally, right: Tally, isHighest: boolean, work: Work): Tally {
  const loses = isHighest ? "<" : ">";
  return new Counter(work, left.bits + right.bits)
    .add(where(left, `${loses}=`, right, work))
    .add(where(right, loses, left, work))
    .tally();
}
