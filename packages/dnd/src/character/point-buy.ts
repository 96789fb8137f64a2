import { draw, type Rng } from "../random/rng.ts";
import { ABILITIES, checkScores, sumOver, type Scores } from "./abilities.ts";

/**
 * The points that may be spent, and the lowest and highest score that they can buy.
 *
 * @example
 * ```ts
 * POINT_BUY; // => { budget: 27, min: 8, max: 15 }
 * ```
 */
export const POINT_BUY: { readonly budget: number; readonly min: number; readonly max: number } =
  Object.freeze({ budget: 27, min: 8, max: 15 });

/** Each step costs a point, and each step past 13 one more. */
function costOf(score: number): number {
  return score - POINT_BUY.min + Math.max(0, score - 13);
}

/**
 * What six scores cost in point buy, where 8 to 15 cost 0, 1, 2, 3, 4, 5, 7 and 9. The answer may
 * be over the budget.
 *
 * @example
 * ```ts
 * pointBuyCost(character({ method: "standard-array" })); // => 27
 * ```
 */
export function pointBuyCost(scores: Scores): number {
  return sumOver(checkScores(scores, POINT_BUY), costOf);
}

let fullSpreads: readonly (readonly number[])[] | undefined;

/** Six scores that cost just the budget. Every such spread is as likely as any other. */
export function randomSpread(rng: Rng): number[] {
  fullSpreads ??= spreads(ABILITIES.length, POINT_BUY.budget);
  const chosen = draw(rng, fullSpreads.length);
  return fullSpreads.slice(chosen - 1, chosen).flat();
}

function spreads(length: number, points: number): number[][] {
  if (points < 0 || points > length * costOf(POINT_BUY.max)) return [];
  if (length === 0) return [[]];
  const all: number[][] = [];
  for (let score = POINT_BUY.min; score <= POINT_BUY.max; score++) {
    for (const rest of spreads(length - 1, points - costOf(score))) all.push([score, ...rest]);
  }
  return all;
}
