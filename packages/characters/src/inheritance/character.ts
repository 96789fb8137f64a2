import { INSPECT, type CharacterLike } from "../character-like.ts";
import { checkName, checkPoints } from "../checks.ts";
import { checkReaction, type Reaction } from "../reaction.ts";
import { clampHealth, greet, MAX_HEALTH, PLAIN_REACTION } from "../rules.ts";

/**
 * The plain character, and the base of every other class. To make a new type, override `react`.
 *
 * @example
 * ```ts
 * const al = new Character("Al");
 * al.talk(); // => "Hello! My name is Al."
 * al.attack(); // => 1
 * al.health; // => 49
 * ```
 */
export class Character implements CharacterLike {
  name: string;
  #health = MAX_HEALTH;
  #lastMove: string | null = null;

  constructor(name = "") {
    this.name = checkName(name);
  }

  get health(): number {
    return this.#health;
  }

  set health(health: number) {
    this.#health = clampHealth(health);
  }

  get isDefeated(): boolean {
    return this.health === 0;
  }

  // A getter, because a subclass cannot override a field with one.
  // eslint-disable-next-line @typescript-eslint/class-literal-property-style
  get isProtected(): boolean {
    return false;
  }

  get lastMove(): string | null {
    return this.#lastMove;
  }

  talk(): string {
    return greet(this.name);
  }

  attack(): number {
    if (this.isDefeated) return 0;
    const { loss, counter, move } = checkReaction(this.react());
    this.health -= loss;
    this.#lastMove = move;
    return counter;
  }

  takeDamage(points: number): void {
    checkPoints("Damage", points);
    if (!this.isProtected) this.health -= points;
  }

  /** Says what an attack costs and what it earns. It changes no health: `attack` does that. */
  protected react(): Reaction {
    return PLAIN_REACTION;
  }

  toJSON(): { readonly name: string; readonly health: number } {
    return { name: this.name, health: this.health };
  }

  /** @internal */
  [INSPECT](): object {
    return this.toJSON();
  }
}
