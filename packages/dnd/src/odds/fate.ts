// The odds of one die on its way through rerolls, clamps and explosions. None of these looks at
// the other dice, so each die can be followed alone.
import type { Explode, Keep, Modifier } from "../notation/tree.ts";
import { safe } from "../rules/arithmetic.ts";
import { addedValue, clamp, triggers } from "../rules/modifiers.ts";
import { summing, type Measure } from "./measure.ts";
import { blend, certain, filter, flatMap, type Tally } from "./tally.ts";
import type { Work } from "./work.ts";

export type DieModifier = Exclude<Modifier, Keep>;

/** A kind of die, in the term at `position`. */
export interface Thrower {
  readonly faces: Tally;
  readonly position: number;
  readonly work: Work;
  /** How many times one die may explode, for each explosion that can happen. */
  readonly depths: ReadonlyMap<Modifier, number>;
}

/** The odds of the measure, for a die that was thrown as `face` and is now worth `value`. */
type Fate = (face: number, value?: number) => Tally;

export function fateOf(
  modifiers: readonly DieModifier[],
  measure: Measure,
  thrower: Thrower,
): Fate {
  const [modifier, ...later] = modifiers;
  if (!modifier) return (face, value = face) => certain(measure.of(value));
  const { faces, position, work } = thrower;
  const next = fateOf(later, measure, thrower);
  work.spend(faces.entries.length);
  if (modifier.kind === "clamp") return (face, value = face) => next(face, clamp(modifier, value));

  const isLive = (value: number): boolean => {
    work.spend(modifier.conditions.length);
    return triggers(modifier, value, faces.max);
  };
  if (modifier.kind === "reroll") {
    const final = filter(faces, (face) => modifier.keyword === "ro" || !isLive(face), work);
    const replaced = flatMap(final, next, work);
    return (face, value = face) => (isLive(value) ? replaced : next(face, value));
  }
  if (!thrower.depths.get(modifier)) return next;
  if (modifier.keyword === "!!") {
    const added = chainOf(modifier, certain, summing(Number, position, work), thrower);
    return (face, value = face) =>
      isLive(face)
        ? flatMap(added, (more) => next(face, safe(value + more, position)), work)
        : next(face, value);
  }
  const fresh = (face: number): Tally => next(face, safe(addedValue(modifier, face), position));
  const added = chainOf(modifier, fresh, measure, thrower);
  return (face, value) =>
    isLive(face) ? measure.join([next(face, value), added]) : next(face, value);
}

/** The measure of all the dice that follow one explosion, built from the last die backwards. */
function chainOf(
  explosion: Explode,
  fresh: (face: number) => Tally,
  measure: Measure,
  { faces, depths, work }: Thrower,
): Tally {
  const part = (isLive: boolean): [Tally, bigint] => {
    const some = filter(faces, (face) => triggers(explosion, face, faces.max) === isLive, work);
    return [flatMap(some, fresh, work), some.total];
  };
  const [[live, liveWeight], stopped] = [part(true), part(false)];
  let chain = flatMap(faces, fresh, work);
  for (let depth = Number(depths.get(explosion)); depth > 1; depth--) {
    chain = blend([[measure.join([live, chain]), liveWeight], stopped], work);
  }
  return chain;
}
