import { Lane, type Ball } from "./lane.ts";
import type { Roll } from "./roll.ts";
import { FRAMES, type RuleSet } from "./rules.ts";
import type { Mark } from "./scorer.ts";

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

/** The score sheet of these rolls. */
export function framesOf(rolls: readonly Roll[], rules: RuleSet): Frame[] {
  const lane = new Lane(rules);
  const { scorer } = lane;
  const balls: Ball[] = [];
  const played = [];
  for (let number = 1; number <= FRAMES; number++) {
    const start = balls.length;
    while (scorer.frame === number && balls.length < rolls.length) {
      balls.push(lane.bowl(rolls[balls.length]));
    }
    const { mark, score, waitingForNext, waitingForSecond } = scorer;
    const isWhole = scorer.frame > number || scorer.isOver;
    played.push({
      start,
      end: balls.length,
      isWhole,
      mark,
      score,
      waitingForNext,
      waitingForSecond,
    });
  }

  // A running total is the score when the frame ended, and the bonuses that were then still due.
  const bonus = (waiting: number, ball: Ball | undefined): number =>
    waiting === 0 ? 0 : waiting * (ball?.pins ?? NaN);
  return played.map(
    ({ start, end, isWhole, mark, score, waitingForNext, waitingForSecond }, at) => {
      const total =
        score + bonus(waitingForNext, balls[end]) + bonus(waitingForSecond, balls[end + 1]);
      return {
        number: at + 1,
        balls: balls.slice(start, end),
        mark: end > start ? mark : null,
        total: isWhole && !Number.isNaN(total) ? total : null,
      };
    },
  );
}
