// A tally is a polynomial, with outcomes as powers and weights as coefficients, and adding two
// rolls multiplies their polynomials.
import { safe } from "../rules/arithmetic.ts";
import { summing } from "./measure.ts";
import { certain, Counter, tallyOf, type Entry, type Tally } from "./tally.ts";
import { products, storage, type Work } from "./work.ts";

/** So many independent rolls of one kind, at least one. */
export type Batch = readonly [die: Tally, count: number];

/** A single roll joins the recurrence only if it adds few terms to it. */
const FEW_STEPS = 4;

/** Adds up all the rolls, for the notation at `position`. */
export function sumOf(batches: readonly Batch[], position: number, work: Work): Tally {
  if (batches.length === 1 && batches[0]?.[1] === 1) return batches[0][0];
  const together: Batch[] = [];
  const apart: Tally[] = [];
  for (const [die, count] of batches) {
    work.spend(products(die.entries.length, die.bits));
    if (isScattered(die, count) || (count === 1 && stepsOf(die).length > FEW_STEPS)) {
      work.foresee(storage(count ** 2 / 2, (count * die.bits) / 2));
      for (let added = 0; added < count; added++) apart.push(die);
    } else {
      together.push([die, count]);
    }
  }
  const sum = byRecurrence(together, position, work);
  return apart.length > 0 ? summing(Number, position, work).join([sum, ...apart]) : sum;
}

/** Whether the faces lie so far apart that most totals in their range cannot be rolled. */
function isScattered({ entries, min, max }: Tally, count: number): boolean {
  let hands = 1;
  for (let face = 1; face < entries.length; face++) hands *= 1 + count / face;
  return hands * 2 < max - min;
}

/**
 * How the weights change from each outcome to the next, counted from the lowest: the polynomial
 * times 1 - x. A fair die has just two steps, up and down, however many its sides.
 */
function stepsOf({ entries, min }: Tally): Entry[] {
  const steps: Entry[] = [];
  entries.forEach(([outcome, weight], at) => {
    const before = entries[at - 1];
    const rise = before?.[0] === outcome - 1 ? weight - before[1] : weight;
    if (rise) steps.push([outcome - min, rise]);
    if (entries[at + 1]?.[0] !== outcome + 1) steps.push([outcome - min + 1, -weight]);
  });
  return steps;
}

/**
 * J. C. P. Miller's recurrence, for a product of powers. The sum's polynomial Q obeys x·U·Q' = V·Q,
 * where U and V have few terms, so each weight follows from a few earlier ones.
 */
function byRecurrence(batches: readonly Batch[], position: number, work: Work): Tally {
  let [min, max, bits, rolls] = [0, 0, 0, 0];
  for (const [die, count] of batches) {
    min = safe(min + safe(count * die.min, position), position);
    max = safe(max + safe(count * die.max, position), position);
    bits += count * die.bits;
    rolls += count;
  }
  work.spend(storage(max - min + 1, bits));

  // With A the steps of a die, n such dice add n·x·(A'/A + 1/(1 - x)) to x·Q'/Q, which is V/U.
  let u: readonly Entry[] = stepsOf(certain(0));
  let v = certain(1, BigInt(rolls)).entries;
  let [lowest, lead, termBits] = [1n, 1n, 64];
  for (const [die, count] of batches) {
    termBits += die.bits;
    const [nextU, nextV] = [new Counter(work, termBits), new Counter(work, termBits)];
    for (const [power, step] of stepsOf(die)) {
      const shift = (other: number): number => other + power;
      nextU.add(u, step, shift);
      nextV.add(v, step, shift).add(u, step * BigInt(count) * BigInt(power), shift);
      if (power === 0) [lowest, lead] = [lowest * step ** BigInt(count), lead * step];
    }
    [u, v] = [nextU.tally().entries, nextV.tally().entries];
  }

  work.spend(products((max - min) * (u.length + v.length + 1), bits, termBits));
  const weights = [lowest];
  const terms = termsOf(u, v);
  for (let at = 1; at <= max - min; at++) {
    const index = BigInt(at);
    let sum = 0n;
    for (const { back, base, slope } of terms) {
      const earlier = back <= at && weights[at - back];
      if (earlier) sum += (base - slope * index) * earlier;
    }
    weights.push(sum / (lead * index));
  }
  return tallyOf(weights.map((weight, at) => [min + at, weight]));
}

/** U[0]·k·Q[k] is the sum, over these terms, of (base - slope·k)·Q[k - back]. */
function termsOf(
  u: readonly Entry[],
  v: readonly Entry[],
): { back: number; base: bigint; slope: bigint }[] {
  const [slopes, bases] = [new Map(u), new Map(v)];
  return [...new Set([...u, ...v].map(([back]) => back))].map((back) => {
    const slope = slopes.get(back) ?? 0n;
    return { back, base: (bases.get(back) ?? 0n) + slope * BigInt(back), slope };
  });
}
