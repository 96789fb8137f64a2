import { Game, type Roll, type Rules } from "@kata/bowling";

export const MOST_BOWLERS = 8;

export interface Bowler {
  readonly name: string;
  readonly game: Game;
}

/** Everyone on the lane, in playing order. There is always one at least. */
export type Match = readonly Bowler[];

export function firstMatch(): Match {
  return withNewBowler(withNewBowler([]));
}

export function rulesOf(match: Match): Rules {
  return (match[0]?.game ?? Game.of()).rules;
}

export function isStarted(match: Match): boolean {
  return match.some(({ game }) => game.rolls.length > 0);
}

export function restarted(match: Match, rules = rulesOf(match)): Match {
  return match.map(({ name }) => ({ name, game: Game.of([], { rules }) }));
}

export function withNewBowler(match: Match): Match {
  let number = match.length + 1;
  while (match.some(({ name }) => name === `Bowler ${number}`)) number++;
  return [...match, { name: `Bowler ${number}`, game: Game.of([], { rules: rulesOf(match) }) }];
}

export function withBowler(match: Match, index: number, change: Partial<Bowler>): Match {
  return match.map((bowler, at) => (at === index ? { ...bowler, ...change } : bowler));
}

/** Whose ball it is, or -1 at the end: whoever is inside a frame, or else is furthest behind. */
export function turnOf(match: Match): number {
  const waits = match.map(({ game: { next } }) => {
    if (next === null) return Infinity;
    return next.ball > 1 ? 0 : next.frame;
  });
  const shortest = Math.min(...waits);
  return shortest === Infinity ? -1 : waits.indexOf(shortest);
}

/** Takes back the ball that, in playing order, came last. */
export function withoutLastBall(match: Match): Match {
  const reached = match.map(
    ({ game }) => game.frames.filter(({ balls }) => balls.length > 0).length,
  );
  const last = reached.lastIndexOf(Math.max(...reached));
  return match.map((bowler, at) =>
    at === last ? { ...bowler, game: bowler.game.withoutLastRoll() } : bowler,
  );
}

export function leadersOf(match: Match): Match {
  const best = Math.max(...match.map(({ game }) => game.score));
  return match.filter(({ game }) => game.score === best);
}

/** A frame that is being bowled again. The game changes only once the frame is whole. */
export interface Correction {
  readonly bowler: number;
  readonly frame: number;
  readonly rolls: readonly Roll[];
}

/** The game up to the corrected frame, and the new balls so far. */
export function draftOf(game: Game, { frame, rolls }: Correction): Game {
  const earlier = game.frames.slice(0, frame - 1).flatMap(({ balls }) => balls).length;
  return Game.of([...game.rolls.slice(0, earlier), ...rolls], { rules: game.rules });
}
