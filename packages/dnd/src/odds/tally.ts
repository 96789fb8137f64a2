import { bitsOf, products, storage, type Work } from "./work.ts";

export type Entry = readonly [outcome: number, weight: bigint];

/** Outcomes in ascending order, each with the number of ways to get it. No weight is 0. */
export interface Tally {
  readonly entries: readonly Entry[];
  /** The sum of the weights. */
  readonly total: bigint;
  /** The size of the total, on which the cost of every step depends. */
  readonly bits: number;
  readonly min: number;
  readonly max: number;
}

/** Takes entries that are in order already. */
export function tallyOf(ascending: readonly Entry[]): Tally {
  const entries = ascending.filter(([, weight]) => weight !== 0n);
  const total = entries.reduce((sum, [, weight]) => sum + weight, 0n);
  const [min, max] = [entries[0]?.[0] ?? 0, entries.at(-1)?.[0] ?? 0];
  return { entries, total, bits: bitsOf(total), min, max };
}

export function certain(outcome: number, weight = 1n): Tally {
  return tallyOf([[outcome, weight]]);
}

/** What it costs to make a small tally, or to find a place for a new outcome and sort it. */
export const OVERHEAD = 8;

/** Gathers weights by outcome, in any order. */
export class Counter {
  readonly #entries = new Map<number, [number, bigint]>();
  readonly #work: Work;
  readonly #bits: number;

  /** `bits` is the size that the weights will reach. */
  constructor(work: Work, bits: number) {
    work.spend(OVERHEAD);
    this.#work = work;
    this.#bits = bits;
  }

  /** Adds entries, with their weights multiplied and their outcomes changed. */
  add(entries: readonly Entry[], factor = 1n, change: (outcome: number) => number = Number): this {
    const factorBits = bitsOf(factor);
    this.#work.spend(products(entries.length + 2, Math.abs(this.#bits - factorBits), factorBits));
    for (const entry of entries) {
      const outcome = change(entry[0]);
      const weight = entry[1] * factor;
      const earlier = this.#entries.get(outcome);
      if (earlier) {
        earlier[1] += weight;
      } else {
        this.#work.spend(OVERHEAD + storage(1, this.#bits));
        this.#entries.set(outcome, [outcome, weight]);
      }
    }
    return this;
  }

  tally(): Tally {
    return tallyOf([...this.#entries.values()].sort((a, b) => a[0] - b[0]));
  }
}

export function filter(tally: Tally, test: (outcome: number) => boolean, work: Work): Tally {
  work.spend(products(tally.entries.length + OVERHEAD, tally.bits));
  return tallyOf(tally.entries.filter(([outcome]) => test(outcome)));
}

export function map(tally: Tally, change: (outcome: number) => number, work: Work): Tally {
  return new Counter(work, tally.bits).add(tally.entries, 1n, change).tally();
}

/** Tries every pair of outcomes of two independent rolls. */
export function combine(
  left: Tally,
  right: Tally,
  join: (left: number, right: number) => number,
  work: Work,
): Tally {
  work.foresee(products(left.entries.length * right.entries.length, left.bits, right.bits));
  const counter = new Counter(work, left.bits + right.bits);
  for (const [b, weight] of right.entries) counter.add(left.entries, weight, (a) => join(a, b));
  return counter.tally();
}

/** A first roll decides which tally comes next. */
export function flatMap(tally: Tally, next: (outcome: number) => Tally, work: Work): Tally {
  work.spend(storage(4 * tally.entries.length, tally.bits));
  const branches = new Map<Tally, bigint>();
  for (const [outcome, weight] of tally.entries) {
    const branch = next(outcome);
    branches.set(branch, (branches.get(branch) ?? 0n) + weight);
  }
  return blend([...branches], work);
}

/** One of several tallies, each as likely as its weight says, whatever its own total. */
export function blend(branches: readonly (readonly [Tally, bigint])[], work: Work): Tally {
  // The least common multiple of the totals, by Euclid's algorithm.
  let [common, weights] = [1n, 0n];
  for (const [{ total, bits }, weight] of branches) {
    work.spend(products(3, bits, bitsOf(common)));
    let [divisor, rest] = [total, common % total];
    while (rest > 0n) {
      work.spend(products(2, bits));
      [divisor, rest] = [rest, divisor % rest];
    }
    common *= total / divisor;
    weights += weight;
  }
  const counter = new Counter(work, bitsOf(common * weights));
  for (const [{ entries, total }, weight] of branches)
    counter.add(entries, weight * (common / total));
  return counter.tally();
}
