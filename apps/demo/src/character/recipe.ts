import {
  ABILITIES,
  CHARACTER_CLASSES,
  DEFAULT_METHOD,
  MAX_LEVEL,
  POINT_BUY,
  type Ability,
  type CharacterClass,
  type CharacterOptions,
  type Scores,
} from "@kata/dnd";
import * as v from "valibot";
import type { Fields } from "../shell/links.ts";

/** All that it takes to make the same character again. */
export interface Recipe {
  readonly name: string;
  readonly seed: string;
  readonly method: string;
  readonly characterClass: CharacterClass | undefined;
  readonly level: number;
  readonly boosts: readonly Boost[];
  /** Points spent by hand. Without them, point buy picks a spread at random. */
  readonly scores: Scores | undefined;
}

export type Boost = readonly [ability: Ability, amount: number];

export const UNSPENT = scoresOf(ABILITIES.map(() => POINT_BUY.min));

export function freshSeed(): string {
  return crypto.getRandomValues(new Uint32Array(1)).join();
}

export function optionsOf({
  method,
  characterClass,
  level,
  boosts,
  scores,
}: Recipe): CharacterOptions {
  return {
    method,
    scores,
    characterClass,
    level: characterClass && level,
    boosts: boosts.length > 0 ? Object.fromEntries(boosts) : undefined,
  };
}

const Whole = v.pipe(v.string(), v.digits(), v.transform(Number));
const split = (separator: string): v.GenericSchema<string, string[]> =>
  v.pipe(
    v.string(),
    v.transform((text) => text.split(separator)),
  );

const Link = v.object({
  name: v.optional(v.string(), ""),
  seed: v.string(),
  method: v.optional(v.string(), DEFAULT_METHOD),
  class: v.optional(v.picklist(CHARACTER_CLASSES)),
  level: v.optional(v.pipe(Whole, v.minValue(1), v.maxValue(MAX_LEVEL)), "1"),
  boost: v.array(v.pipe(split("-"), v.strictTuple([v.picklist(ABILITIES), Whole]))),
  scores: v.optional(v.pipe(split("-"), v.array(Whole), v.length(ABILITIES.length))),
});

export const recipeLink = {
  fresh: (): Recipe => ({
    name: "",
    seed: freshSeed(),
    method: DEFAULT_METHOD,
    characterClass: "fighter",
    level: 1,
    boosts: [],
    scores: undefined,
  }),
  read(params: URLSearchParams): Recipe {
    const given = { ...Object.fromEntries(params), boost: params.getAll("boost") };
    const { class: characterClass, boost, scores, ...rest } = v.parse(Link, given);
    return { ...rest, characterClass, boosts: boost, scores: scores && scoresOf(scores) };
  },
  write: ({ name, seed, method, characterClass, level, boosts, scores }: Recipe): Fields => ({
    name: name || undefined,
    seed,
    method,
    class: characterClass,
    level: String(level),
    boost: boosts.map((boost) => boost.join("-")),
    scores: scores && ABILITIES.map((ability) => scores[ability]).join("-"),
  }),
};

function scoresOf(numbers: readonly number[]): Scores {
  return Object.fromEntries(ABILITIES.map((ability, at) => [ability, numbers[at]])) as Scores;
}
