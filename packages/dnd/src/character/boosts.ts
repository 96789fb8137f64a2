import { checkKeys, checkRange } from "../checks.ts";
import { DndError } from "../error.ts";
import { ABILITIES, byAbility, type Ability, type Scores } from "./abilities.ts";

/** What a background adds, by ability: one of {@link BOOST_PATTERNS}. */
export type Boosts = Readonly<Partial<Record<Ability, number | undefined>>>;

/**
 * The ways in which a background may boost different abilities.
 *
 * @example
 * ```ts
 * BOOST_PATTERNS; // => [[2, 1], [1, 1, 1]]
 * ```
 */
export const BOOST_PATTERNS: readonly (readonly number[])[] = Object.freeze([
  Object.freeze([2, 1]),
  Object.freeze([1, 1, 1]),
]);

const CEILING = 20;

export function checkBoosts(boosts: unknown): Scores {
  if (boosts === undefined) return byAbility(() => 0);
  const given = checkKeys("The boosts", boosts, ABILITIES);
  const checked = byAbility((ability) => {
    const { [ability]: boost = 0 } = given;
    return checkRange(`The ${ability} boost`, boost, 0);
  });
  const amounts = Object.values(checked)
    .filter((boost) => boost > 0)
    .sort((a, b) => b - a);
  if (BOOST_PATTERNS.some((pattern) => pattern.join() === amounts.join())) return checked;
  const found = amounts.map((boost) => `+${boost}`).join(" and ") || "none";
  throw new DndError(
    "invalid-argument",
    `The boosts must be +2 and +1, or three +1, not ${found}.`,
  );
}

/** A boost stops at 20, and leaves a higher score as it is. */
export function boosted(score: number, boost: number): number {
  return Math.max(score, Math.min(score + boost, CEILING));
}
