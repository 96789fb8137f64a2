// The figures are from the System Reference Document 5.2.1 by Wizards of the Coast LLC
// (https://www.dndbeyond.com/srd), under CC-BY-4.0
// (https://creativecommons.org/licenses/by/4.0/legalcode).
import { ABILITIES, byAbility, type Ability, type Scores } from "./abilities.ts";

/**
 * The twelve classes.
 *
 * @example
 * ```ts
 * CHARACTER_CLASSES.includes("wizard"); // => true
 * ```
 */
export const CHARACTER_CLASSES = Object.freeze([
  "barbarian",
  "bard",
  "cleric",
  "druid",
  "fighter",
  "monk",
  "paladin",
  "ranger",
  "rogue",
  "sorcerer",
  "warlock",
  "wizard",
] as const);

/** One of {@link CHARACTER_CLASSES}. */
export type CharacterClass = (typeof CHARACTER_CLASSES)[number];

/**
 * The highest level. The lowest is 1.
 *
 * @example
 * ```ts
 * character({ characterClass: "monk", level: MAX_LEVEL }).proficiencyBonus; // => 6
 * ```
 */
export const MAX_LEVEL = 20;

/** What a class and a level add to a character. */
export interface ClassFeatures {
  readonly characterClass: CharacterClass;
  readonly level: number;
  /** The sides of the hit die. */
  readonly hitDie: number;
  readonly proficiencyBonus: number;
  /** The two abilities whose saving throws add the proficiency bonus. */
  readonly proficientSaves: readonly Ability[];
  /** The bonus to each ability's saving throw. */
  readonly savingThrows: Scores;
}

type Row = readonly [hitDie: number, saves: readonly Ability[], standardArray: readonly number[]];

const CLASSES: Readonly<Record<CharacterClass, Row>> = {
  barbarian: [12, ["strength", "constitution"], [15, 13, 14, 10, 12, 8]],
  bard: [8, ["dexterity", "charisma"], [8, 14, 12, 13, 10, 15]],
  cleric: [8, ["wisdom", "charisma"], [14, 8, 13, 10, 15, 12]],
  druid: [8, ["intelligence", "wisdom"], [8, 12, 14, 13, 15, 10]],
  fighter: [10, ["strength", "constitution"], [15, 14, 13, 8, 10, 12]],
  monk: [8, ["strength", "dexterity"], [12, 15, 13, 10, 14, 8]],
  paladin: [10, ["wisdom", "charisma"], [15, 10, 13, 8, 12, 14]],
  ranger: [10, ["strength", "dexterity"], [12, 15, 13, 8, 14, 10]],
  rogue: [8, ["dexterity", "intelligence"], [12, 15, 13, 14, 10, 8]],
  sorcerer: [6, ["constitution", "charisma"], [10, 13, 14, 8, 12, 15]],
  warlock: [8, ["wisdom", "charisma"], [8, 14, 13, 12, 10, 15]],
  wizard: [6, ["intelligence", "wisdom"], [8, 12, 13, 15, 14, 10]],
};

/** The abilities, from the one that the class needs most. */
export function prioritiesOf(characterClass: CharacterClass): Ability[] {
  const [, , standardArray] = CLASSES[characterClass];
  const scoreOf = (ability: Ability): number => Number(standardArray[ABILITIES.indexOf(ability)]);
  return ABILITIES.toSorted((a, b) => scoreOf(b) - scoreOf(a));
}

export function featuresOf(
  characterClass: CharacterClass,
  level: number,
  modifiers: Scores,
): ClassFeatures {
  const [hitDie, saves] = CLASSES[characterClass];
  const proficiencyBonus = 1 + Math.ceil(level / 4);
  const savingThrows = byAbility(
    (ability) => modifiers[ability] + (saves.includes(ability) ? proficiencyBonus : 0),
  );
  const proficientSaves = [...saves];
  return { characterClass, level, hitDie, proficiencyBonus, proficientSaves, savingThrows };
}

export function hitpointsOf({ hitDie, level }: ClassFeatures, modifiers: Scores): number {
  const gain = (points: number): number => Math.max(1, points + modifiers.constitution);
  return gain(hitDie) + (level - 1) * gain(hitDie / 2 + 1);
}
