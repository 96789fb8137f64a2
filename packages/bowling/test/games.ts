import fc from "fast-check";
import { BowlingError, Game, RULES, type Roll, type Rules } from "../src/index.ts";

export const repeat = <Item>(times: number, ...items: Item[]) =>
  Array.from({ length: times }, () => items).flat();

/** Nine empty frames, so that what follows is the tenth. */
export const NINE_FRAMES = "-- ".repeat(9);

/** The error that this throws, which must be the package's. */
export function errorOf(act: () => unknown): BowlingError {
  try {
    act();
  } catch (error) {
    if (error instanceof BowlingError) return error;
    throw error;
  }
  throw new Error("Nothing was thrown.");
}

/** Passes off a value as any type, as plain JavaScript can. */
export const untyped = (value: unknown) => value as never;

export const anyRules = fc.constantFrom(...RULES);

/** One number picks each ball. Clearing the rack is common, as it is on the lanes. */
function bowl(rules: Rules, picks: readonly number[], rollOf: typeof countOf): Game {
  return picks.reduce(
    (game, pick) => (game.isComplete ? game : game.withRoll(rollOf(game, pick))),
    Game.of([], { rules }),
  );
}

function countOf(game: Game, pick: number): Roll {
  const pinsLeft = game.next?.pinsLeft ?? 0;
  return pick % 3 === 0 ? pinsLeft : Math.floor(pick / 3) % (pinsLeft + 1);
}

function anyRollOf(game: Game, pick: number): Roll {
  const { standing, choices } = game;
  if (pick % 5 === 0 && standing) return { standing: standing.filter((pin) => (pick >> pin) & 1) };
  if (pick % 5 === 1) return choices[(pick >> 3) % choices.length]?.roll ?? 0;
  return countOf(game, pick);
}

const picks = (minLength: number) =>
  fc.array(fc.noBias(fc.nat(2 ** 20)), { minLength, maxLength: 30, size: "max" });

/** Games of bare counts, at any stage. */
export const countedGames = (rules: Rules) => picks(0).map((all) => bowl(rules, all, countOf));

/** Games with fouls, splits and leaves, at any stage. */
export const games = (rules: Rules) => picks(0).map((all) => bowl(rules, all, anyRollOf));

export const finishedGames = (rules: Rules) => picks(30).map((all) => bowl(rules, all, anyRollOf));
