import { expect, test } from "vitest";
import { expectOdds, walk } from "../../test/chances.ts";
import { refusal } from "../../test/refusal.ts";
import { ATTACK_MODES, attackOdds, odds } from "../index.ts";

test.each(ATTACK_MODES)("a %s attack has the odds of playing it out", (mode) => {
  const played = walk((rng) => {
    const d20s = mode === "normal" ? [rng.die(20)] : [rng.die(20), rng.die(20)];
    const natural = mode === "advantage" ? Math.max(...d20s) : Math.min(...d20s);
    if (natural >= 19) return Math.max(0, rng.die(4) + rng.die(4) - 3);
    return natural > 1 && natural + 2 + rng.die(4) >= 14 ? Math.max(0, rng.die(4) - 3) : 0;
  });
  const attack = { bonus: "+2+1d4", armorClass: 14, damage: "1d4-3", criticalOn: 19, mode };
  expectOdds(attackOdds(attack).damage, played);
});

test.each([
  [{ bonus: 7, armorClass: 15 }, 0.65, 0.05],
  [{ bonus: 30, armorClass: 5 }, 0.95, 0.05],
  [{ bonus: -5, armorClass: 30 }, 0.05, 0.05],
  [{ bonus: 0, armorClass: 30, mode: "advantage", criticalOn: 19 }, 0.19, 0.19],
  [{ bonus: "@str", armorClass: 14, mode: "disadvantage", variables: { str: 3 } }, 0.25, 0.0025],
] as const)("%j hits %d of the time", (options, hitChance, criticalChance) => {
  expect(attackOdds({ ...options, damage: 1 })).toMatchObject({ hitChance, criticalChance });
});

test("a critical rolls each dice term twice, wherever it stands", () => {
  const options = { bonus: 0, armorClass: 99, variables: { str: 1 } };
  const { damage } = attackOdds({ ...options, damage: "2d4kh1*2+max(1d6,@str)" });
  expect(damage.mean * 20).toBeCloseTo(odds("(2d4kh1+2d4kh1)*2+2d6").mean, 10);
  expect(attackOdds({ ...options, damage: "1d6!" }).damage.truncated).toBeGreaterThan(0);
});

test.each([
  { bonus: undefined },
  { bonus: 1.5 },
  { armorClass: "15" },
  { damage: null },
  { mode: "adv" },
  { criticalOn: 1 },
  { criticalOn: 21 },
  { ac: 15 },
])("%j is a bad argument", (wrong) => {
  const options = { bonus: 5, armorClass: 15, damage: "1d8", ...wrong };
  expect(refusal(() => attackOdds(options as never)).code).toBe("invalid-argument");
});
