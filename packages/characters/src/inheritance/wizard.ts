import type { Reaction } from "../reaction.ts";
import { shout, SPELL } from "../rules.ts";
import { Character } from "./character.ts";

/**
 * Shouts. The first attack raises a spell that covers three attacks, and is never cast again.
 *
 * @example
 * ```ts
 * const merlin = new Wizard("Merlin");
 * [merlin.attack(), merlin.attack(), merlin.attack(), merlin.attack()]; // => [2, 2, 2, 1]
 * merlin.health; // => 40
 * ```
 */
export class Wizard extends Character {
  #attacks = 0;

  override get isProtected(): boolean {
    return this.#attacks > 0 && this.#attacks < SPELL.lasts;
  }

  override talk(): string {
    return shout(super.talk());
  }

  protected override react(): Reaction {
    this.#attacks += 1;
    return this.#attacks <= SPELL.lasts
      ? { loss: SPELL.loss, counter: SPELL.counter, move: "spell" }
      : { loss: SPELL.lossAfter, counter: SPELL.counterAfter };
  }
}
