import { checkCount, withDefaults } from "../checks.ts";
import { EVASION, shout, SPELL, whisper } from "../rules.ts";
import type { Trait } from "./trait.ts";

/**
 * Talks in capitals.
 *
 * @example
 * ```ts
 * createCharacter("Al", shouts()).talk(); // => "HELLO! MY NAME IS AL."
 * ```
 */
export function shouts(): Trait {
  return () => ({ talk: shout });
}

/**
 * Talks in small letters, and does not exclaim.
 *
 * @example
 * ```ts
 * createCharacter("Al", whispers()).talk(); // => "hello. my name is al."
 * ```
 */
export function whispers(): Trait {
  return () => ({ talk: whisper });
}

/** The numbers of a protection spell. The defaults are the wizard's. */
export interface ProtectionSpellOptions {
  /** How many attacks it covers. */
  readonly lasts?: number;
  /** The health lost to a covered attack. */
  readonly loss?: number;
  /** The counter-attack to a covered attack. */
  readonly counter?: number;
  /** The health lost to each later attack. */
  readonly lossAfter?: number;
  /** The counter-attack to each later attack. */
  readonly counterAfter?: number;
}

/**
 * The first attack raises a spell, which also stops counter-attacks. It is never cast again.
 *
 * @example
 * ```ts
 * const novice = createCharacter("Al", protectionSpell({ lasts: 1 }));
 * [novice.attack(), novice.attack(), novice.health]; // => [2, 1, 40]
 * ```
 */
export function protectionSpell(options: ProtectionSpellOptions = {}): Trait {
  const { lasts, loss, counter, lossAfter, counterAfter } = withDefaults(SPELL, options);
  checkCount("The option lasts", lasts, 0);
  return () => {
    let attacks = 0;
    return {
      protects: () => attacks > 0 && attacks < lasts,
      react() {
        attacks += 1;
        return attacks <= lasts
          ? { loss, counter, move: "spell" }
          : { loss: lossAfter, counter: counterAfter };
      },
    };
  };
}

/** The numbers of evasion. The defaults are the rogue's. */
export interface EvasionOptions {
  /** Which attacks land: at 5, each fifth. */
  readonly hitEvery?: number;
  /** The health lost in a dodge. */
  readonly loss?: number;
  /** The counter-attack after a dodge. */
  readonly counter?: number;
  /** The health lost to an attack that lands. */
  readonly lossWhenHit?: number;
  /** The counter-attack to an attack that lands. */
  readonly counterWhenHit?: number;
}

/**
 * Dodges most attacks, but never a counter-attack.
 *
 * @example
 * ```ts
 * const novice = createCharacter("Al", evasion({ hitEvery: 2 }));
 * [novice.attack(), novice.attack(), novice.health]; // => [5, 1, 45]
 * ```
 */
export function evasion(options: EvasionOptions = {}): Trait {
  const { hitEvery, loss, counter, lossWhenHit, counterWhenHit } = withDefaults(EVASION, options);
  checkCount("The option hitEvery", hitEvery, 1);
  return () => {
    let attacks = 0;
    return {
      react() {
        attacks += 1;
        return attacks % hitEvery === 0
          ? { loss: lossWhenHit, counter: counterWhenHit }
          : { loss, counter, move: "dodge" };
      },
    };
  };
}
