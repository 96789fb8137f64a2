import { telltaleFaces } from "../rules/faces.ts";
import { addedValue, clamp, keptCount } from "../rules/modifiers.ts";
import { is, type DiceTerm } from "./tree.ts";

/** Bounds that are plain from the text of a dice term. They may be wider than the truth. */
export interface Reach {
  /** How many dice are kept in the end. */
  readonly fewest: number;
  readonly most: number;
  /** What one of them is worth. */
  readonly low: number;
  readonly high: number;
}

export function reachOf({ count, sides, modifiers }: DiceTerm): Reach {
  const faces = is("group", sides) ? [1, Infinity] : telltaleFaces(sides, []);
  let [fewest, most] = typeof count === "number" ? [count, count] : [0, Infinity];
  let values = faces;
  for (const modifier of modifiers) {
    if (modifier.kind === "keep") {
      [fewest, most] = [keptCount(fewest, modifier), keptCount(most, modifier)];
    } else if (modifier.kind === "clamp") {
      values = values.map((value) => clamp(modifier, value));
    } else if (modifier.keyword === "!!") {
      values = [...values, ...faces.map((face) => face * Infinity || 0)];
    } else {
      values = [...values, ...faces.map((face) => addedValue(modifier, face))];
      if (modifier.kind === "explode") most = Infinity;
    }
    values = [Math.min(...values), Math.max(...values)];
  }
  return { fewest, most, low: Math.min(...values), high: Math.max(...values) };
}
