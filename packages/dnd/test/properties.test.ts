import fc from "fast-check";
import { expect, test } from "vitest";
import { DIALECTS, dice, DndError, odds, seeded } from "../src/index.ts";
import { checkAnyText } from "./any-text.ts";
import { ALL, expectOdds, walk } from "./chances.ts";
import { anyText, endlessNotation, finiteNotation, variables } from "./notations.ts";
import { attempt } from "./refusal.ts";

/** The most dice that any of a few rolls draws, as a guess at how long a walk would take. */
function drawsOf(text: string) {
  const counts = Array.from({ length: 30 }, (_, seed) => {
    const [rng, drawn] = [seeded(seed), { count: 0 }];
    const die = (sides: number) => (drawn.count++, rng.die(sides));
    attempt(() => dice(text, { variables }).total({ rng: { die } }));
    return drawn.count;
  });
  return Math.max(...counts);
}

test("walking every path of the roller's dice gives the weights of odds", () => {
  const property = fc.property(finiteNotation, (text) => {
    fc.pre(drawsOf(text) <= 7);
    const parsed = attempt(() => dice(text, { variables }));
    fc.pre(!(parsed instanceof DndError));
    const walked = attempt(() => walk((rng) => parsed.total({ rng })));
    if (walked instanceof DndError) {
      expect(attempt(() => odds(text, { variables }))).toMatchObject({ code: walked.code });
    } else {
      expectOdds(odds(text, { variables }), walked);
    }
  });
  fc.assert(property, { numRuns: 500 });
});

test("where a roll can go on for ever, its shorter paths fit within the odds", () => {
  const property = fc.property(endlessNotation, (text) => {
    const options = { variables, explodeDepth: 6, limits: { work: 200_000 } };
    const distribution = attempt(() => odds(text, options));
    fc.pre(/!|rr/.test(text) && !(distribution instanceof DndError));
    const parsed = dice(text, { variables });
    for (const [total, ways] of walk((rng) => parsed.total({ rng }), 6)) {
      expect(distribution.weight(total) * ALL).toBeGreaterThanOrEqual(
        ways * distribution.denominator,
      );
    }
  });
  fc.assert(property, { numRuns: 150 });
});

test("notation has a canonical spelling that rolls the same", () => {
  const property = fc.property(endlessNotation, fc.constantFrom(...DIALECTS), checkAnyText);
  expect(() => fc.assert(property, { numRuns: 700 })).not.toThrow();
});

test("any text gives a result or a DndError", () => {
  const property = fc.property(anyText, fc.constantFrom(...DIALECTS), checkAnyText);
  expect(() => fc.assert(property, { numRuns: 3000 })).not.toThrow();
});
