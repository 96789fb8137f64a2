// The roller has no `explodeDepth`, so a roller written here, with one, is the oracle.
import fc from "fast-check";
import { test } from "vitest";
import { DndError, odds, type Rng } from "../src/index.ts";
import { expectOdds, walk } from "./chances.ts";
import { attempt } from "./refusal.ts";

interface Die {
  face: number;
  value: number;
}
type Step = (dice: Die[], rng: Rng, depth: number) => Die[];

const die = (face: number): Die => ({ face, value: face });
const sorted = (dice: Die[]) => dice.toSorted((a, b) => a.value - b.value);
const sum = (dice: Die[]) => dice.reduce((total, { value }) => total + value, 0);

function following(first: Die, rng: Rng, depth: number, on = 3): Die[] {
  if (depth === 0 || first.face !== on) return [];
  const next = die(rng.die(3));
  return [next, ...following(next, rng, depth - 1, on)];
}

const STEPS: Record<string, Step> = {
  kh1: (dice) => sorted(dice).slice(-1),
  kh2: (dice) => sorted(dice).slice(-2),
  kl2: (dice) => sorted(dice).slice(0, 2),
  kh9: (dice) => sorted(dice).slice(-9),
  kh0: () => [],
  dl1: (dice) => sorted(dice).slice(1),
  dh2: (dice) => sorted(dice).slice(0, -2),
  min2: (dice) => dice.map(({ face, value }) => ({ face, value: Math.max(value, 2) })),
  max2: (dice) => dice.map(({ face, value }) => ({ face, value: Math.min(value, 2) })),
  ro2: (dice, rng) => dice.map((each) => (each.value === 2 ? die(rng.die(3)) : each)),
  rr1: (dice, rng) => dice.map((each) => (each.value === 1 ? die(1 + rng.die(2)) : each)),
  "!3": (dice, rng, depth) => dice.flatMap((each) => [each, ...following(each, rng, depth)]),
  "!1": (dice, rng, depth) => dice.flatMap((each) => [each, ...following(each, rng, depth, 1)]),
  "!!": (dice, rng, depth) =>
    dice.map((each) => ({ ...each, value: each.value + sum(following(each, rng, depth)) })),
  "!p": (dice, rng, depth) =>
    dice.flatMap((each) => [
      each,
      ...following(each, rng, depth).map(({ face }) => ({ face, value: face - 1 })),
    ]),
};

test("any order of modifiers has the odds of a naive roller, or says that it has none", () => {
  const steps = fc.shuffledSubarray(Object.entries(STEPS), { minLength: 1, maxLength: 4 });
  const sizes = fc.constantFrom([1, 2], [2, 2], [2, 1], [3, 1], [3, 0]);
  const property = fc.property(steps, sizes, fc.boolean(), (chosen, [count, depth], isCount) => {
    const words = chosen.map(([word]) => word);
    fc.pre(words.filter((word) => /^[!r]/.test(word)).length <= 2);
    const text = `${count}d3${words.join("")}${isCount ? "cs>=3f1" : ""}`;
    const distribution = attempt(() => odds(text, { explodeDepth: depth }));
    if (distribution instanceof DndError) {
      if (distribution.code === "unsupported" && /[kd][hl].*!/.test(text)) return;
      throw distribution;
    }
    const chances = walk((rng) => {
      const thrown = Array.from({ length: count }, () => die(rng.die(3)));
      const kept = chosen.reduce((dice, [, step]) => step(dice, rng, depth), thrown);
      const score = ({ value }: Die) =>
        isCount ? Number(value >= 3) - Number(value === 1) : value;
      return kept.reduce((total, each) => total + score(each), 0);
    });
    expectOdds(distribution, chances);
  });
  fc.assert(property, { numRuns: 600 });
});
