import { isWhole } from "./checks.ts";
import { ballError } from "./error.ts";
import { ALL_PINS, HEAD_PIN, isSplit } from "./pins.ts";
import { checkRoll, type Roll } from "./roll.ts";
import type { RuleSet } from "./rules.ts";
import { Scorer } from "./scorer.ts";

/** A ball as the score sheet shows it. */
export interface Ball {
  /** The pins that it scores: 0 for a foul, and 10 for a no-tap strike. */
  readonly pins: number;
  /** What its box holds: `X`, `/`, `-`, `F`, or a digit from 1 to 9. */
  readonly symbol: string;
  readonly foul: boolean;
  /** Whether it left a split, which a sheet shows as a circle around the symbol. */
  readonly split: boolean;
  /** The pins that it left up, in order, or `null` if it was not entered by its pins. */
  readonly standing: readonly number[] | null;
}

/** A split leaves two pins at least. */
const MOST_PINS_IN_A_SPLIT = 8;

/** The gate for rolls of any kind. It watches the pins, and leaves the counting to the scorer. */
export class Lane {
  readonly scorer: Scorer;
  /** The rolls so far, checked. */
  readonly rolls: Roll[] = [];
  /** The pins not known to be down. After a bare count, these are more than really stand. */
  #mayStand = ALL_PINS;

  constructor(rules: RuleSet, rolls: Iterable<unknown> = []) {
    this.scorer = new Scorer(rules);
    for (const roll of rolls) this.bowl(roll);
  }

  /** The pins that the next ball faces, if they are known. */
  get standing(): readonly number[] | null {
    const { isOver, pinsLeft } = this.scorer;
    return !isOver && this.#mayStand.length === pinsLeft ? [...this.#mayStand] : null;
  }

  /** Whether the next ball can leave a split if it takes this many pins. */
  canSplit(count: number): boolean {
    const { ballAtRack, rules } = this.scorer;
    return ballAtRack === 1 && rules.ballsPerFrame === 2 && isWhole(count, 1, MOST_PINS_IN_A_SPLIT);
  }

  bowl(unchecked: unknown): Ball {
    const { scorer } = this;
    if (scorer.isOver) throw scorer.refusal(unchecked);
    const roll = checkRoll(unchecked, scorer);
    const ball = this.#ballOf(roll);
    this.rolls.push(roll);
    if (scorer.ballAtRack === 1) this.#mayStand = ALL_PINS;
    return ball;
  }

  #ballOf(roll: Roll): Ball {
    if (typeof roll === "number") return this.#count(roll);
    if (roll === "foul") return { ...this.#count(0), symbol: "F", foul: true };
    return "standing" in roll ? this.#leave(roll.standing) : this.#split(roll.pins);
  }

  #count(count: number): Ball {
    const { ballAtRack, pinsLeft, rules } = this.scorer;
    const pins = this.scorer.roll(count);
    const isSpare = ballAtRack === 2 && pins === pinsLeft;
    const symbol = isSpare ? "/" : pins === rules.fullRack ? "X" : pins === 0 ? "-" : String(pins);
    return { pins, symbol, foul: false, split: false, standing: null };
  }

  #leave(standing: readonly number[]): Ball {
    const { scorer } = this;
    const count = scorer.pinsLeft - standing.length;
    const fallen = standing.find((pin) => !this.#mayStand.includes(pin));
    if (fallen !== undefined) {
      throw ballError("invalid-pins", scorer, `pin ${fallen} is down, and cannot stand again.`);
    }
    if (count < 0) {
      const cause = `${standing.length} pins cannot be left of only ${scorer.pinsLeft}.`;
      throw ballError("invalid-pins", scorer, cause);
    }
    const split = this.canSplit(count) && isSplit(standing);
    this.#mayStand = standing;
    return { ...this.#count(count), split, standing };
  }

  #split(count: number): Ball {
    if (!this.canSplit(count)) {
      const cause = "a split is a first ball of 1 to 8 pins, under rules with two balls a frame.";
      throw ballError("invalid-pins", this.scorer, cause);
    }
    this.#mayStand = ALL_PINS.filter((pin) => pin !== HEAD_PIN);
    return { ...this.#count(count), split: true };
  }
}
