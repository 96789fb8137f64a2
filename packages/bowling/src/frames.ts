import type { Ball } from "./ball.ts";
import { FRAMES } from "./rules.ts";
import type { Mark, State } from "./scorer.ts";
import type { Step } from "./steps.ts";

/** One of the ten frames of a score sheet. */
export interface Frame {
  /** From 1 to 10. */
  readonly number: number;
  /** The balls thrown in it so far, with the tenth's fill balls. */
  readonly balls: readonly Ball[];
  /** `null` until it is known. The tenth goes by its first rack. */
  readonly mark: Mark | null;
  /** The running total, or `null` until this frame and its bonus are known. */
  readonly total: number | null;
}

/** The score sheet of a game's steps. */
export function framesOf(steps: readonly Step[]): Frame[] {
  const frames: Frame[] = [];
  let start = 0;
  let score = 0;
  steps.forEach(({ points, mark, state }, at) => {
    score += points;
    const isWhole = state.ball === 1 || state.isOver;
    if (!isWhole && at + 1 < steps.length) return;
    const total = isWhole ? totalOf(score, state, steps[at + 1]?.ball, steps[at + 2]?.ball) : null;
    frames.push({ number: frames.length + 1, balls: ballsOf(steps, start, at + 1), mark, total });
    start = at + 1;
  });
  while (frames.length < FRAMES) {
    frames.push({ number: frames.length + 1, balls: [], mark: null, total: null });
  }
  return frames;
}

/** Sized at once: an array that grows by `push` reserves room for many more than three. */
function ballsOf(steps: readonly Step[], start: number, end: number): Ball[] {
  const balls = new Array<Ball>(end - start);
  // eslint-disable-next-line @typescript-eslint/no-non-null-assertion -- a frame lies within its game
  for (let at = start; at < end; at++) balls[at - start] = steps[at]!.ball;
  return balls;
}

/** A running total is the score when the frame ended, and the bonuses that were then still due. */
function totalOf(score: number, state: State, next?: Ball, second?: Ball): number | null {
  const { waitingForNext, waitingForSecond } = state;
  if ((waitingForNext > 0 && !next) || (waitingForSecond > 0 && !second)) return null;
  return score + waitingForNext * (next?.pins ?? 0) + waitingForSecond * (second?.pins ?? 0);
}
