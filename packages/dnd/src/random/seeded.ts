import { refuse } from "../checks.ts";
import { rngFrom, type Rng } from "./rng.ts";

/**
 * Dice that repeat: a seed gives the same faces on every platform and in every release.
 * `42` and `"42"` are one seed. The faces are fair, but not secret from a determined observer.
 *
 * @example
 * ```ts
 * roll("8d6", { rng: seeded(42) }).total; // => 30
 * roll("8d6", { rng: seeded("42") }).total; // => 30
 * ```
 */
export function seeded(seed: number | string): Rng {
  if (typeof seed !== "string" && !Number.isFinite(seed)) {
    refuse("A seed", "a finite number or a string", seed);
  }
  return rngFrom([1, 2, 3, 4].map((lane) => hash(String(seed), lane)));
}

/** Each word of the state depends on the whole seed, or neighbouring seeds would start alike. */
function hash(text: string, lane: number): number {
  let word = scramble(lane);
  for (let at = 0; at < text.length; at++) word = scramble(word + text.charCodeAt(at)) + lane;
  return scramble(word);
}

/** The finalizer of MurmurHash3: each bit going in flips about half of those coming out. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
