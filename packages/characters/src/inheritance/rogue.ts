import type { Reaction } from "../reaction.ts";
import { EVASION, whisper } from "../rules.ts";
import { Character } from "./character.ts";

/**
 * Whispers, and dodges every attack but each fifth.
 *
 * @example
 * ```ts
 * const vex = new Rogue("Vex");
 * vex.talk(); // => "hello. my name is vex."
 * vex.attack(); // => 5
 * vex.health; // => 50
 * ```
 */
export class Rogue extends Character {
  #attacks = 0;

  override talk(): string {
    return whisper(super.talk());
  }

  protected override react(): Reaction {
    this.#attacks += 1;
    return this.#attacks % EVASION.hitEvery === 0
      ? { loss: EVASION.lossWhenHit, counter: EVASION.counterWhenHit }
      : { loss: EVASION.loss, counter: EVASION.counter, move: "dodge" };
  }
}
