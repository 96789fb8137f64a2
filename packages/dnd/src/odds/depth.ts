// An explosion can go on for ever, and a table of odds cannot.
import type { Modifier } from "../notation/tree.ts";
import { triggers } from "../rules/modifiers.ts";
import { filter, type Tally } from "./tally.ts";
import type { Work } from "./work.ts";

const NEGLIGIBLE = 1e-9;

/** Makes up for the rounding of floats, so that a bound stays a bound. */
const MARGIN = 1 + 1e-12;

export interface Depths {
  /** How many times one die may explode, for each explosion that can happen. */
  readonly depths: ReadonlyMap<Modifier, number>;
  /** An upper bound on the chance that this cuts off anything that one thrown die leads to. */
  readonly truncated: number;
}

export function depthsOf(
  modifiers: readonly Modifier[],
  faces: Tally,
  explodeDepth: number | undefined,
  work: Work,
): Depths {
  const depths = new Map<Modifier, number>();
  let [truncated, expectedDice] = [0, 1];
  for (const modifier of modifiers) {
    if (modifier.kind !== "explode") continue;
    const live = filter(faces, (face) => triggers(modifier, face, faces.max), work);
    const chance = Number(live.total) / Number(faces.total);
    if (chance === 0) continue;
    const depth = explodeDepth ?? Math.ceil(Math.log(NEGLIGIBLE / 2) / Math.log(chance));
    depths.set(modifier, depth);
    // After another modifier, the first face may no longer be a fair throw.
    const cutOff = chance ** (modifier === modifiers[0] ? depth + 1 : depth) * MARGIN;
    truncated += expectedDice * cutOff + Number.MIN_VALUE;
    expectedDice *= 1 + 1 / (1 - chance);
  }
  return { depths, truncated };
}
