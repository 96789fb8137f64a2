import { checkRange } from "../checks.ts";
import { ROLL_OPTIONS, settingsOf, type NotationOptions } from "../options.ts";
import { Calculator } from "./calculator.ts";
import { ExactDistribution, type Distribution } from "./distribution.ts";

/** The options of `odds`. An `rng` among them is let be, so the options of a roll will do. */
export interface OddsOptions extends NotationOptions {
  /**
   * The most times that one die explodes. By default, so many that a die is cut off less than
   * once in a billion.
   */
  readonly explodeDepth?: number | undefined;
}

/**
 * The exact odds of any notation that `roll` takes. Nothing is sampled or estimated.
 *
 * @example
 * ```ts
 * const ability = odds("4d6kh3");
 * ability.mean; // => 15869 / 1296
 * [ability.weight(18), ability.denominator]; // => [21n, 1296n]
 * ability.atLeast(15); // => 0.2314…
 * ```
 */
export function odds(notation: string, options?: OddsOptions): Distribution {
  const calculator = calculatorFor(options);
  const tally = calculator.tally(calculator.read(notation));
  return new ExactDistribution(tally, calculator.truncated, calculator.work);
}

export function calculatorFor(options?: OddsOptions, moreKeys: readonly string[] = []): Calculator {
  const settings = settingsOf(options, [...moreKeys, ...ROLL_OPTIONS, "explodeDepth"]);
  const depth = options?.explodeDepth;
  return new Calculator(
    settings,
    depth === undefined ? depth : checkRange("explodeDepth", depth, 0),
  );
}
