import { ABILITIES, type Scores } from "../src/index.ts";

/** From strength to charisma. */
export const scoresOf = (...values: number[]) =>
  Object.fromEntries(ABILITIES.map((ability, at) => [ability, values[at]])) as Scores;
