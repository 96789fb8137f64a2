import { describe, isWhole } from "./checks.ts";
import { ballError, type BowlingError } from "./error.ts";
import { BALLS_IN_A_MARK, FRAMES, type RuleSet } from "./rules.ts";

/** By the number of bonus balls that each earns. */
const MARKS = ["open", "spare", "strike"] as const;

/** How a frame went. The tenth goes by its first rack. */
export type Mark = (typeof MARKS)[number];

/** The one scorer. It follows a game ball by ball, in pin counts, under any rule set. */
export class Scorer {
  readonly rules: RuleSet;
  score = 0;
  isOver = false;

  // Where the next ball stands. In the tenth, a frame can have several racks.
  frame = 1;
  ball = 1;
  ballAtRack = 1;
  pinsLeft: number;

  /** How many frames take the next ball as a bonus, and how many the ball after it. */
  waitingForNext = 0;
  waitingForSecond = 0;

  /** The mark of the frame that the last ball belongs to. */
  mark: Mark | null = null;
  #firstBall = 0;
  #lastBall = 0;

  constructor(rules: RuleSet) {
    this.rules = rules;
    this.pinsLeft = rules.fullRack;
  }

  /** Scores a ball, and gives the pins that it counts as: under no-tap, nine can be ten. */
  roll(count: unknown): number {
    if (this.isOver || !isWhole(count, 0, this.pinsLeft)) throw this.refusal(count);
    const { fullRack, strikeFrom, ballsPerFrame } = this.rules;
    const pins = count >= strikeFrom && this.ballAtRack === 1 ? fullRack : count;

    this.pinsLeft -= pins;
    this.score += pins * (1 + this.waitingForNext);
    this.waitingForNext = this.waitingForSecond;
    this.waitingForSecond = 0;

    if (this.ball === 1) this.#openFrame(pins);
    if (this.mark === null && (this.pinsLeft === 0 || this.ball === ballsPerFrame)) this.#setMark();
    this.#advance();
    return pins;
  }

  /** Why `roll` does not take this count. */
  refusal(count: unknown): BowlingError {
    if (this.isOver) return ballError("game-over", this, "the game is already over.");
    const { fullRack } = this.rules;
    if (isWhole(count, 0, fullRack)) {
      const cause = `${count} pins cannot fall with only ${this.pinsLeft} standing.`;
      return ballError("too-many-pins", this, cause);
    }
    const cause = `pins must be a whole number from 0 to ${fullRack}, not ${describe(count)}.`;
    return ballError("invalid-pins", this, cause);
  }

  #openFrame(pins: number): void {
    this.mark = null;
    this.#firstBall = pins;
    this.#lastBall = 0;
  }

  /** The frame's first rack is done, which settles its bonus and its length. */
  #setMark(): void {
    const bonusBalls = this.pinsLeft === 0 ? BALLS_IN_A_MARK - this.ball : 0;
    this.mark = MARKS[bonusBalls as 0 | 1 | 2];
    this.#lastBall = this.ball;
    if (bonusBalls === 0) return;

    if (this.rules.bonus === "first-ball") {
      this.score += bonusBalls * this.#firstBall;
    } else if (this.frame === FRAMES) {
      this.#lastBall += bonusBalls;
    } else {
      this.waitingForNext += 1;
      this.waitingForSecond = bonusBalls - 1;
    }
  }

  #advance(): void {
    const endsFrame = this.ball === this.#lastBall;
    if (endsFrame || this.pinsLeft === 0) {
      this.pinsLeft = this.rules.fullRack;
      this.ballAtRack = 1;
    } else {
      this.ballAtRack++;
    }
    if (endsFrame && this.frame < FRAMES) {
      this.frame++;
      this.ball = 1;
    } else {
      this.ball++;
      this.isOver = endsFrame;
    }
  }
}
