/**
 * Why something was refused.
 *
 * - `invalid-pins`: not a whole number from 0 to 10, or an impossible leave or split.
 * - `too-many-pins`: more pins than stand.
 * - `game-over`: a ball after the last one.
 * - `incomplete`: a game or a frame that must be finished is not.
 * - `syntax`: text that cannot be read.
 * - `ambiguous`: text that can be read in two ways.
 * - `invalid-argument`: any other bad argument.
 */
export type BowlingErrorCode =
  | "invalid-pins"
  | "too-many-pins"
  | "game-over"
  | "incomplete"
  | "syntax"
  | "ambiguous"
  | "invalid-argument";

/**
 * The one error that this package throws.
 *
 * @example
 * ```ts
 * try {
 *   Game.parse("X 78");
 * } catch (error) {
 *   if (!(error instanceof BowlingError)) throw error;
 *   [error.code, error.frame, error.ball, error.position]; // => ["too-many-pins", 2, 2, 3]
 * }
 * ```
 */
export class BowlingError extends Error {
  override readonly name = "BowlingError";
  /** The cause. Unlike the message, it stays the same from one release to the next. */
  readonly code: BowlingErrorCode;
  /** In an error about a roll: its frame, from 1. */
  declare readonly frame?: number;
  /** In an error about a roll: which ball of that frame, from 1. */
  declare readonly ball?: number;
  /** In an error about text: the offset of the fault, from 0. */
  declare readonly position?: number;
  /** In an error about text: the whole text as it may have been meant. */
  declare readonly suggestions?: readonly string[];

  constructor(
    code: BowlingErrorCode,
    message: string,
    details?: Pick<BowlingError, "frame" | "ball" | "position" | "suggestions">,
  ) {
    super(message);
    this.code = code;
    Object.assign(this, details);
  }
}

/** An error about one ball, with a message that starts by naming it. */
export function ballError(
  code: BowlingErrorCode,
  { frame, ball }: { readonly frame: number; readonly ball: number },
  cause: string,
  details?: Pick<BowlingError, "suggestions">,
): BowlingError {
  const message = `Frame ${frame}, ball ${ball}: ${cause}`;
  return new BowlingError(code, message, { frame, ball, ...details });
}
