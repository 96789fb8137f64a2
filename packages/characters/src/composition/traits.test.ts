import { expect, test } from "vitest";
import { attackTimes, untyped } from "../../test/cast.ts";
import { createCharacter, evasion, protectionSpell } from "../index.ts";

test.each([
  protectionSpell({ lasts: 1, loss: 2, counter: 3, lossAfter: 4, counterAfter: 6 }),
  evasion({ hitEvery: 2, loss: 2, counter: 3, lossWhenHit: 4, counterWhenHit: 6 }),
])("every number is an option: %#", (trait) => {
  const hero = createCharacter("Al", trait);
  expect([attackTimes(2, hero), hero.health]).toEqual([[3, 6], 44]);
});

test("a spell may last no attack, and evasion may always fail", () => {
  expect(createCharacter("Al", protectionSpell({ lasts: 0 })).attack()).toBe(1);
  expect(createCharacter("Al", evasion({ hitEvery: 1 })).attack()).toBe(1);
});

test("an undefined option takes its default", () => {
  expect(createCharacter("Al", evasion(untyped({ counter: undefined }))).attack()).toBe(5);
});

test.each([
  [() => evasion(untyped({ every: 3 })), /one of hitEvery, loss, .*but it is "every"/],
  [() => evasion(untyped(null)), /options must be an object/],
  [() => evasion({ hitEvery: 0 }), /hitEvery must be a whole number, 1 or more/],
  [() => protectionSpell({ lasts: 1.5 }), /lasts must be a whole number/],
  [() => protectionSpell({ loss: -1 }), /loss must be a finite number/],
])("a bad option is explained: %#", (create, message) => {
  expect(create).toThrow(message);
});
