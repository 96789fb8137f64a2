import { checkList, checkWhole, invalidArgument } from "../checks.ts";

/** Twelve strikes, or ten under current-frame rules. */
export const PERFECT_GAME = 300;

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/**
 * A bowler's average, with the fraction dropped as leagues do. It needs one game at least.
 *
 * @example
 * ```ts
 * average([150, 150, 149]); // => 149
 * ```
 */
export function average(scores: readonly number[]): number {
  const checked = Array.from(checkList("The scores", scores), (score, at) =>
    checkWhole(`Score ${at + 1}`, score, 0, PERFECT_GAME),
  );
  if (checked.length === 0) throw invalidArgument("The number of scores", "1 or more", 0);
  return Math.floor(sum(checked) / checked.length);
}
