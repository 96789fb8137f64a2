import { checkIterable, checkWhole, invalidArgument, isRecord } from "../checks.ts";
import type { Game } from "../game.ts";
import { average, PERFECT_GAME, sum } from "./average.ts";
import { handicapRule, type HandicapOptions } from "./handicap.ts";
import { nameKey } from "./names.ts";
import { Tally, type Stats } from "./stats.ts";

/** One game that counts for a bowler. */
export interface Result {
  readonly name: string;
  readonly score: number;
  /** The balls, where they are known. They go into the bowler's `stats`. */
  readonly game?: Game | null | undefined;
  /** The average that the bowler came with. The first one given sets the handicap. */
  readonly enteringAverage?: number | null | undefined;
}

/** One bowler's line in the standings. */
export interface Standing {
  /** As it was first written. */
  readonly name: string;
  /** In the order given. */
  readonly scores: readonly number[];
  /** The sum of the scores. */
  readonly pins: number;
  /** With the fraction dropped. */
  readonly average: number;
  readonly highGame: number;
  readonly enteringAverage: number | null;
  /** For each game: from the entering average if there is one, or else from the average. */
  readonly handicap: number;
  /** The pins, and the handicap once for each game. */
  readonly pinsWithHandicap: number;
  /** Over the games whose balls are known, or `null` if there are none. */
  readonly stats: Stats | null;
}

interface Bowler {
  readonly name: string;
  readonly scores: number[];
  enteringAverage: number | null;
  tally: Tally | null;
}

/**
 * Each bowler's season, by exact average and then by name. Names that differ only in case, spaces
 * or Unicode form are one bowler.
 *
 * @example
 * ```ts
 * const games = [{ name: "Al", score: 150 }, { name: "Bo", score: 180 }, { name: "AL", score: 171 }];
 * const table = standings(games, { base: 200, percent: 80 });
 * table.map(({ name, handicap }) => [name, handicap]); // => [["Bo", 16], ["Al", 32]]
 * ```
 */
export function standings(
  entries: Iterable<Result>,
  options?: HandicapOptions,
): readonly Standing[] {
  const handicapOf = handicapRule(options);
  const byName = new Intl.Collator("en").compare;
  return bowlersOf(checkIterable("The entries", entries))
    .map((bowler) => standingOf(bowler, handicapOf))
    .sort((a, b) => b.pins * a.scores.length - a.pins * b.scores.length || byName(a.name, b.name));
}

function bowlersOf(entries: Iterable<unknown>): Bowler[] {
  const bowlers = new Map<string, Bowler>();
  for (const entry of entries) {
    if (!isRecord(entry)) throw invalidArgument("Each entry", "an object", entry);
    const { name, score, game = null, enteringAverage = null } = entry;
    if (typeof name !== "string" || name.trim() === "") {
      throw invalidArgument("Each entry's name", "some text", name);
    }
    const key = nameKey(name);
    const bowler = bowlers.get(key) ?? { name, scores: [], enteringAverage: null, tally: null };
    bowlers.set(key, bowler);
    bowler.scores.push(checkWhole("Each entry's score", score, 0, PERFECT_GAME));
    if (game !== null) (bowler.tally ??= new Tally()).add(game);
    if (enteringAverage !== null) {
      const checked = checkWhole("An entering average", enteringAverage, 0, PERFECT_GAME);
      bowler.enteringAverage ??= checked;
    }
  }
  return [...bowlers.values()];
}

function standingOf(bowler: Bowler, handicapOf: (average: number) => number): Standing {
  const { name, scores, enteringAverage, tally } = bowler;
  const [pins, seasonAverage] = [sum(scores), average(scores)];
  const handicap = handicapOf(enteringAverage ?? seasonAverage);
  return {
    name,
    scores,
    pins,
    average: seasonAverage,
    highGame: scores.reduce((high, score) => Math.max(high, score)),
    enteringAverage,
    handicap,
    pinsWithHandicap: pins + handicap * scores.length,
    stats: tally?.stats() ?? null,
  };
}
