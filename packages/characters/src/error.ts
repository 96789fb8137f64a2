/**
 * The one error that this package throws.
 *
 * @example
 * ```ts
 * new Character("Al").takeDamage(-1); // throws invalid-argument
 * ```
 */
export class CharacterError extends Error {
  override readonly name = "CharacterError";
  readonly code = "invalid-argument";
}
