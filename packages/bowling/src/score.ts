import { checkList } from "./checks.ts";
import { ballError } from "./error.ts";
import { ruleSetOf, type RulesOptions } from "./rules.ts";
import { play } from "./steps.ts";

/**
 * The points earned so far, for any legal start of a game. A bonus counts as far as it is known.
 * Use {@link finalScore} where an unfinished game is a mistake.
 *
 * @example
 * ```ts
 * score([10, 5]); // => 20
 * score([9, 9, 9], { rules: "no-tap" }); // => 60
 * score([5, 6]); // throws too-many-pins
 * ```
 */
export function score(rolls: readonly number[], options?: RulesOptions): number {
  return play(ruleSetOf(options), checkList("The rolls", rolls)).score;
}

/**
 * The score of a finished game. Unlike {@link score}, it throws `incomplete` until the game is over.
 *
 * @example
 * ```ts
 * finalScore([10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 9, 1]); // => 289
 * finalScore([10, 5]); // throws incomplete
 * ```
 */
export function finalScore(rolls: readonly number[], options?: RulesOptions): number {
  const { state, score } = play(ruleSetOf(options), checkList("The rolls", rolls));
  if (!state.isOver) throw ballError("incomplete", state, "this ball is still to be thrown.");
  return score;
}
