import { checkPoints, isObject, refuse } from "./checks.ts";

/** How a character answers one attack. */
export interface Reaction {
  /** The health that it loses. */
  readonly loss: number;
  /** The damage of its counter-attack. */
  readonly counter: number;
  /** A word for a game to show, such as `"spell"` or `"dodge"`. */
  readonly move?: string | null;
}

export function checkReaction(reaction: Reaction): Required<Reaction> {
  if (!isObject(reaction)) refuse("A reaction", "an object with a loss and a counter", reaction);
  return {
    loss: checkPoints("A reaction's loss", reaction.loss),
    counter: checkPoints("A reaction's counter", reaction.counter),
    move: reaction.move ?? null,
  };
}
