import type { Keep } from "../notation/tree.ts";
import { safe } from "../rules/arithmetic.ts";
import { dropsLowest, keptCount, namesKept } from "../rules/modifiers.ts";
import type { Measure } from "./measure.ts";
import { certain, combine, map, OVERHEAD, type Tally } from "./tally.ts";
import type { Work } from "./work.ts";

type Hand = readonly number[];

const NO_DICE = -1;

/**
 * The last resort, for modifiers in an order that no faster way fits. It follows whole hands: the
 * values of the kept dice, ascending. A hand goes by a number, so that a tally can hold it.
 */
export class Hands implements Measure {
  readonly #numbers = new Map([["", NO_DICE]]);
  readonly #hands: Hand[] = [];
  readonly #work: Work;

  constructor(work: Work) {
    this.#work = work;
  }

  readonly of = (value: number): number => this.#numberOf([value]);

  /** Puts the lots together, and then keeps and drops. */
  join(lots: readonly Tally[], keeps: readonly Keep[] = []): Tally {
    // A die that is not among the best so far never will be, so `kh` and `kl` may act early.
    const early = keeps.slice(0, 1).filter(namesKept);
    const together = (a: number, b: number): number =>
      this.#numberOf(
        early.reduce(kept, [...this.valuesOf(a), ...this.valuesOf(b)].sort(ascending)),
      );
    const all = lots.reduce((hands, lot) => {
      this.#work.foresee(hands.entries.length * lot.entries.length * OVERHEAD);
      return combine(hands, lot, together, this.#work);
    }, certain(NO_DICE));
    return map(all, (hand) => this.#numberOf(keeps.reduce(kept, this.valuesOf(hand))), this.#work);
  }

  totals(hands: Tally, score: (value: number) => number, position: number): Tally {
    const total = (hand: number): number =>
      this.valuesOf(hand).reduce((sum, value) => safe(sum + score(value), position), 0);
    return map(hands, total, this.#work);
  }

  valuesOf(hand: number): Hand {
    return this.#hands[hand] ?? [];
  }

  #numberOf(hand: Hand): number {
    this.#work.spend(OVERHEAD + hand.length);
    const key = hand.join();
    const number = this.#numbers.get(key) ?? this.#hands.push(hand) - 1;
    this.#numbers.set(key, number);
    return number;
  }
}

function kept(hand: Hand, keep: Keep): Hand {
  const count = keptCount(hand.length, keep);
  return dropsLowest(keep) ? hand.slice(hand.length - count) : hand.slice(0, count);
}

function ascending(a: number, b: number): number {
  return a - b;
}
