/** What every character can do, whether a class or `createCharacter` made it. */
export interface CharacterLike {
  name: string;
  /** From 0 to 50. Assigning clamps it, and can revive. */
  health: number;
  /** True at 0 health. */
  readonly isDefeated: boolean;
  /** True while `takeDamage` has no effect, as under a wizard's spell. */
  readonly isProtected: boolean;
  /** The `move` of its latest reaction, such as `"dodge"`, or `null` if that had none. */
  readonly lastMove: string | null;
  /** Gives its greeting. */
  talk(): string;
  /** This character **is attacked**. It may lose health, and returns its counter-attack's damage. */
  attack(): number;
  /** Takes damage that is not an attack, so nothing is counted, evaded or returned. */
  takeDamage(points: number): void;
  toJSON(): { readonly name: string; readonly health: number };
}

/** Node's `console.log` shows what this method returns. It would not show a getter's value. */
export const INSPECT: symbol = Symbol.for("nodejs.util.inspect.custom");
