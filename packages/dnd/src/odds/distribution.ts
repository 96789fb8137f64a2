import { checkWhole, refuse } from "../checks.ts";
import type { Comparator } from "../notation/tree.ts";
import { countWhile, scaleOf, type Scale } from "./order.ts";
import { ratio } from "./ratio.ts";
import { certain, combine, flatMap, map, type Tally } from "./tally.ts";
import { Work } from "./work.ts";

/** A distribution as JSON, with its BigInts as strings. */
export interface DistributionJSON {
  readonly min: number;
  readonly max: number;
  readonly mean: number;
  readonly standardDeviation: number;
  readonly truncated: number;
  readonly denominator: string;
  /** By outcome. */
  readonly weights: Readonly<Record<string, string>>;
}

/** The exact odds of every total. It never changes: each operation gives a new one. */
export interface Distribution {
  /** The possible totals, ascending. */
  readonly outcomes: readonly number[];
  readonly min: number;
  readonly max: number;
  /** The sum of the weights. It need not be in lowest terms. */
  readonly denominator: bigint;
  readonly mean: number;
  readonly standardDeviation: number;
  /** An upper bound on the chance that an explosion was cut off; 0 when nothing explodes. */
  readonly truncated: number;
  /** The exact chance of a total is this over the `denominator`. */
  weight(total: number): bigint;
  /** The chance of just this total. */
  probability(total: number): number;
  /** The chance of this total or more. */
  atLeast(total: number): number;
  /** The chance of this total or less. */
  atMost(total: number): number;
  /** The lowest total whose `atMost` reaches this chance. 0.5 gives the median. */
  quantile(chance: number): number;
  /** Changes each total into another whole number. */
  map(change: (total: number) => number): Distribution;
  /** Rolls this and the other independently, and makes one whole number of the two totals. */
  combine(other: Distribution, join: (total: number, other: number) => number): Distribution;
  /** Lets each total decide what is rolled next, or give a whole number outright. */
  flatMap(next: (total: number) => Distribution | number): Distribution;
  toJSON(): DistributionJSON;
}

export class ExactDistribution implements Distribution {
  readonly outcomes: readonly number[];
  readonly min: number;
  readonly max: number;
  readonly denominator: bigint;
  readonly mean: number;
  readonly standardDeviation: number;
  readonly truncated: number;
  readonly #tally: Tally;
  #scale: Scale | undefined;
  /** Each operation may take as much work as the odds that it started from. */
  readonly #workLimit: number;

  constructor(tally: Tally, truncated: number, work: Work) {
    const { entries, total } = tally;
    let [sum, sumOfSquares] = [0n, 0n];
    for (const [outcome, weight] of entries) {
      const part = weight * BigInt(outcome);
      sum += part;
      sumOfSquares += part * BigInt(outcome);
    }
    this.outcomes = Object.freeze(entries.map(([outcome]) => outcome));
    this.min = tally.min;
    this.max = tally.max;
    this.denominator = total;
    this.mean = ratio(sum, total);
    this.standardDeviation = Math.sqrt(ratio(sumOfSquares * total - sum * sum, total * total));
    this.truncated = Math.min(1, truncated);
    this.#tally = tally;
    this.#workLimit = work.limit;
    Object.freeze(this);
  }

  weight(total: number): bigint {
    return this.#weightOf("=", total);
  }

  probability(total: number): number {
    return ratio(this.weight(total), this.denominator);
  }

  atLeast(total: number): number {
    return ratio(this.#weightOf(">=", total), this.denominator);
  }

  atMost(total: number): number {
    return ratio(this.#weightOf("<=", total), this.denominator);
  }

  quantile(chance: number): number {
    if (typeof chance !== "number" || !(chance >= 0 && chance <= 1)) {
      refuse("A chance", "from 0 to 1", chance);
    }
    // As a float, the chance of all but the highest few totals may already be 1.
    const isShort = (total: number): boolean => chance === 1 || this.atMost(total) < chance;
    return this.outcomes[countWhile(this.outcomes, isShort)] ?? this.max;
  }

  map(change: (total: number) => number): Distribution {
    const work = this.#workFor(change);
    const tally = map(this.#tally, (total) => checkOutcome(change(total)), work);
    return new ExactDistribution(tally, this.truncated, work);
  }

  combine(other: Distribution, join: (total: number, other: number) => number): Distribution {
    if (!(other instanceof ExactDistribution)) refuse("The other", "a distribution", other);
    const work = this.#workFor(join);
    const tally = combine(this.#tally, other.#tally, (a, b) => checkOutcome(join(a, b)), work);
    return new ExactDistribution(tally, this.truncated + other.truncated, work);
  }

  flatMap(next: (total: number) => Distribution | number): Distribution {
    const work = this.#workFor(next);
    let worst = 0;
    const branch = (total: number): Tally => {
      const result = next(total);
      if (!(result instanceof ExactDistribution)) return certain(checkOutcome(result));
      worst = Math.max(worst, result.truncated);
      return result.#tally;
    };
    const tally = flatMap(this.#tally, branch, work);
    return new ExactDistribution(tally, this.truncated + worst, work);
  }

  toJSON(): DistributionJSON {
    const { min, max, mean, standardDeviation, truncated } = this;
    const weights: Record<string, string> = {};
    for (const [outcome, weight] of this.#tally.entries) weights[outcome] = String(weight);
    const denominator = String(this.denominator);
    return { min, max, mean, standardDeviation, truncated, denominator, weights };
  }

  #weightOf(comparator: Comparator, total: number): bigint {
    if (typeof total !== "number" || Number.isNaN(total)) refuse("A total", "a number", total);
    return (this.#scale ??= scaleOf(this.#tally))(comparator, total);
  }

  #workFor(callback: unknown): Work {
    if (typeof callback !== "function") refuse("The callback", "a function", callback);
    return new Work(this.#workLimit);
  }
}

function checkOutcome(outcome: unknown): number {
  return checkWhole("The callback's result", outcome);
}
