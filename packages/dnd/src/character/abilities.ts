import { checkObject, checkRange } from "../checks.ts";

/**
 * The six abilities, in the order of a character sheet.
 *
 * @example
 * ```ts
 * ABILITIES[0]; // => "strength"
 * ```
 */
export const ABILITIES = Object.freeze([
  "strength",
  "dexterity",
  "constitution",
  "intelligence",
  "wisdom",
  "charisma",
] as const);

/** One of {@link ABILITIES}. */
export type Ability = (typeof ABILITIES)[number];

/** A number for each ability. A character will do. */
export type Scores = Readonly<Record<Ability, number>>;

/** The lowest and the highest score that any creature can have. */
export const SCORE_RANGE = { min: 1, max: 30 };

/** Asks for each ability's value, from strength to charisma. */
export function byAbility<Value>(valueOf: (ability: Ability) => Value): Record<Ability, Value> {
  const entries = ABILITIES.map((ability) => [ability, valueOf(ability)]);
  return Object.fromEntries(entries) as Record<Ability, Value>;
}

export function checkScores(scores: unknown, { min, max } = SCORE_RANGE): Scores {
  const given = checkObject("The scores", scores);
  return byAbility((ability) => checkRange(`The ${ability} score`, given[ability], min, max));
}

export function sumOver(scores: Scores, valueOf: (score: number) => number): number {
  return ABILITIES.reduce((sum, ability) => sum + valueOf(scores[ability]), 0);
}
