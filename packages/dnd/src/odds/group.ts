import type { Group } from "../notation/tree.ts";
import { dropsLowest, keptCount } from "../rules/modifiers.ts";
import { Hands } from "./hands.ts";
import { keepAmongMixed } from "./keep-mixed.ts";
import type { Measure } from "./measure.ts";
import { extremeOf } from "./order.ts";
import { map, type Tally } from "./tally.ts";
import type { Work } from "./work.ts";

/** The odds of the sum of the members that a group keeps. */
export function groupOdds(
  { keeps, position }: Group,
  members: readonly Tally[],
  work: Work,
): Tally {
  const lotsOf = ({ of }: Measure): Tally[] => members.map((member) => map(member, of, work));
  const [keep, another] = keeps;
  if (!keep || (!another && keptCount(members.length, keep) === 1)) {
    return members.reduce((a, b) => extremeOf(a, b, keeps.some(dropsLowest), work));
  }
  if (!another && keep.amount > 0) return keepAmongMixed(lotsOf, keep, Number, position, work);
  const hands = new Hands(work);
  return hands.totals(hands.join(lotsOf(hands), keeps), Number, position);
}
