// Chooses the fastest exact way to the odds of one dice term.
import { fail } from "../error.ts";
import type { DiceTerm, Keep, Modifier } from "../notation/tree.ts";
import { scoreOf } from "../rules/modifiers.ts";
import { fateOf, type DieModifier, type Thrower } from "./fate.ts";
import { Hands } from "./hands.ts";
import { keepAmongEquals } from "./keep-equals.ts";
import { keepAmongMixed } from "./keep-mixed.ts";
import { summing, type Measure } from "./measure.ts";
import type { Batch } from "./sum.ts";
import { flatMap, map, type Tally } from "./tally.ts";

/** Modifiers that follow each die alone, and then the keeps and drops that compare them. */
interface Stage {
  readonly each: DieModifier[];
  readonly keeps: Keep[];
}

/** A plain sum stays a batch of dice, so that it can be added up together with its neighbours. */
export function termOdds(term: DiceTerm, count: number, thrower: Thrower): Batch {
  const { faces, position, work } = thrower;
  const score = (value: number): number => scoreOf(term, value);
  const [first, ...later] = stagesOf(term.modifiers, position);
  const measureDie = (measure: Measure): Tally =>
    first.each.length > 0
      ? flatMap(faces, fateOf(first.each, measure, thrower), work)
      : map(faces, measure.of, work);
  const lotsOf = (measure: Measure): Tally[] => new Array<Tally>(count).fill(measureDie(measure));
  const sum = summing(score, position, work);
  const [keep, another] = first.keeps;
  if (!keep) return [term.success || first.each.length > 0 ? measureDie(sum) : faces, count];

  const addsDice = first.each.some(({ keyword }) => keyword === "!" || keyword === "!p");
  if (!addsDice && later.length === 0) {
    const { entries, total } = measureDie(summing(Number, position, work));
    const scores = entries.map(([value, weight]) => [score(value), weight] as const);
    return [keepAmongEquals({ faces: scores, total, count }, first.keeps, position, work), 1];
  }
  if (!another && later.length === 0 && keep.amount > 0) {
    return [keepAmongMixed(lotsOf, keep, score, position, work), 1];
  }

  const hands = new Hands(work);
  let all = hands.join(lotsOf(hands), first.keeps);
  for (const { each, keeps } of later) {
    // With nothing more to keep, only the sum matters.
    const measure = keeps.length > 0 ? hands : sum;
    const fate = fateOf(each, measure, thrower);
    const fatesOf = (hand: number): Tally[] => hands.valuesOf(hand).map((value) => fate(value));
    all = flatMap(all, (hand) => measure.join(fatesOf(hand), keeps), work);
    if (measure === sum) return [all, 1];
  }
  return [hands.totals(all, score, position), 1];
}

function stagesOf(modifiers: readonly Modifier[], position: number): [Stage, ...Stage[]] {
  const lastThrow = modifiers.findLastIndex((modifier) => "conditions" in modifier);
  let stage: Stage = { each: [], keeps: [] };
  const stages: [Stage, ...Stage[]] = [stage];
  let [hasChanged, hidesFaces] = [false, false];
  modifiers.forEach((modifier, at) => {
    if (modifier.kind === "keep") {
      stage.keeps.push(modifier);
      hidesFaces = hasChanged;
      return;
    }
    // Past a keep only values are followed, while an explosion goes by the face as thrown.
    if (modifier.kind === "explode" && hidesFaces) {
      fail(
        "unsupported",
        "there are no odds for dice that change, are kept, and then explode",
        position,
      );
    }
    hasChanged ||= modifier.kind !== "reroll" && modifier.keyword !== "!";
    // A clamp leaves the dice in order, so one after the last throw may as well go before a keep.
    if (stage.keeps.length > 0 && at <= lastThrow) stages.push((stage = { each: [], keeps: [] }));
    stage.each.push(modifier);
  });
  return stages;
}
