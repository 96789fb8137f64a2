import type { Keep } from "../notation/tree.ts";
import { safe } from "../rules/arithmetic.ts";
import { certain, combine, type Tally } from "./tally.ts";
import type { Work } from "./work.ts";

/** What to follow about a lot of dice, as one number: their sum, say, or their whole hand. */
export interface Measure {
  /** The measure of one die. */
  readonly of: (value: number) => number;
  /** The measure of several lots together. Only a measure of hands can then keep and drop. */
  readonly join: (lots: readonly Tally[], keeps?: readonly Keep[]) => Tally;
}

/** A measure in which no dice are 0, and two lots go together as `add` says. */
export function joining(
  of: (value: number) => number,
  add: (first: number, second: number) => number,
  work: Work,
): Measure {
  return {
    of,
    join: (lots) => lots.reduce((all, lot) => combine(all, lot, add, work), certain(0)),
  };
}

export function summing(score: (value: number) => number, position: number, work: Work): Measure {
  return joining(score, (a, b) => safe(a + b, position), work);
}
