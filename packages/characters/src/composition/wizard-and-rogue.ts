import type { CharacterLike } from "../character-like.ts";
import { createCharacter } from "./create-character.ts";
import { evasion, protectionSpell, shouts, whispers } from "./traits.ts";

/**
 * Behaves as `new Wizard(name)` does, but is made of traits.
 *
 * @example
 * ```ts
 * createWizard("Merlin").talk(); // => "HELLO! MY NAME IS MERLIN."
 * ```
 */
export function createWizard(name = ""): CharacterLike {
  return createCharacter(name, shouts(), protectionSpell());
}

/**
 * Behaves as `new Rogue(name)` does, but is made of traits.
 *
 * @example
 * ```ts
 * createRogue("Vex").talk(); // => "hello. my name is vex."
 * ```
 */
export function createRogue(name = ""): CharacterLike {
  return createCharacter(name, whispers(), evasion());
}
