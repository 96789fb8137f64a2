import { inspect } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CharacterError, type CharacterLike } from "../src/index.ts";
import { attackTimes, TYPES, untyped } from "./cast.ts";

describe.each([
  ["classes", 0],
  ["traits", 1],
] as const)("made of %s", (_, way) => {
  const [character, wizard, rogue] = [TYPES.character[way], TYPES.wizard[way], TYPES.rogue[way]];
  const story = (times: number, hero: CharacterLike) =>
    Array.from({ length: times }, () => `${hero.attack()}:${hero.health}`).join(" ");

  test("each type talks in its own voice", () => {
    expect([character, wizard, rogue].map((create) => create("Balthazar").talk())).toEqual([
      "Hello! My name is Balthazar.",
      "HELLO! MY NAME IS BALTHAZAR.",
      "hello. my name is balthazar.",
    ]);
  });

  test("a whisper leaves the name's own marks alone", () => {
    expect(rogue("Hi! $&").talk()).toBe("hello. my name is hi! $&.");
  });

  test("each type starts nameless, unhurt and without a move", () => {
    for (const create of [character, wizard, rogue]) {
      expect(create()).toMatchObject({ name: "", health: 50, lastMove: null, isProtected: false });
    }
  });

  test("attacks earn these counters and leave this health", () => {
    expect(story(3, character())).toBe("1:49 1:48 1:47");
    expect(story(9, wizard())).toBe("2:50 2:50 2:50 1:40 1:30 1:20 1:10 1:0 0:0");
    expect(story(10, rogue())).toBe("5:50 5:50 5:50 5:50 1:45 5:45 5:45 5:45 5:45 1:40");
  });

  test("the spell stops damage from the first attack until the third is over", () => {
    const hero = wizard();
    const healths = [0, 1, 1, 1].map((attacks) => {
      attackTimes(attacks, hero);
      hero.takeDamage(5);
      return hero.health;
    });
    expect(healths).toEqual([45, 45, 45, 40]);
  });

  test("a rogue neither evades nor counts damage", () => {
    const hero = rogue();
    for (let i = 0; i < 4; i++) hero.takeDamage(1);
    expect(story(1, hero)).toBe("5:46");
  });

  test("the defeated count nothing, and can be revived", () => {
    const hero = wizard();
    hero.health = -7;
    expect([hero.isDefeated, ...attackTimes(3, hero)]).toEqual([true, 0, 0, 0]);
    hero.health = Infinity;
    expect([hero.isDefeated, story(1, hero)]).toEqual([false, "2:50"]);
  });

  test.each([NaN, "5", null, undefined, 5n, [], {}, Symbol(), () => 5])(
    "health cannot be %o",
    (health) => {
      const hero = character();
      expect(() => (hero.health = untyped(health))).toThrow(CharacterError);
      expect(hero.health).toBe(50);
    },
  );

  test.each([-1, NaN, Infinity, "5"])("damage cannot be %o, even under the spell", (points) => {
    const hero = wizard();
    hero.attack();
    expect(() => hero.takeDamage(untyped(points))).toThrow(/Damage must be a finite number/);
  });

  test("a name must be a string", () => {
    expect(() => character(untyped(7))).toThrow(
      expect.objectContaining({
        name: "CharacterError",
        code: "invalid-argument",
        message: "A name must be a string, but it is 7.",
      }),
    );
  });

  test("JSON and console.log show the name and the health", () => {
    expect(JSON.stringify(rogue("Vex"))).toBe('{"name":"Vex","health":50}');
    expect(inspect(rogue("Vex"))).toBe("{ name: 'Vex', health: 50 }");
  });
});

type Call = (hero: CharacterLike) => unknown;

const calls = fc.array(
  fc.oneof(
    { weight: 4, arbitrary: fc.constant<Call>((hero) => hero.attack()) },
    fc.constant<Call>((hero) => hero.talk()),
    fc.nat(20).map(
      (points): Call =>
        (hero) =>
          hero.takeDamage(points),
    ),
    fc.double({ noNaN: true }).map(
      (health): Call =>
        (hero) =>
          (hero.health = health),
    ),
    fc.integer({ min: -60, max: 60 }).map(
      (change): Call =>
        (hero) =>
          (hero.health += change),
    ),
    fc.string().map(
      (name): Call =>
        (hero) =>
          (hero.name = name),
    ),
  ),
  { size: "medium" },
);

describe.each(Object.entries(TYPES))("under any calls, a %s", (_, [construct, compose]) => {
  const observe = (hero: CharacterLike, call: Call) => [
    call(hero),
    hero.health,
    hero.isDefeated,
    hero.isProtected,
    hero.lastMove,
  ];

  test("behaves the same, made either way", () => {
    fc.assert(
      fc.property(calls, (sequence) => {
        const [byClass, byTraits] = [construct("Al"), compose("Al")];
        for (const call of sequence)
          expect(observe(byTraits, call)).toEqual(observe(byClass, call));
      }),
    );
  });

  test("keeps its health from 0 to 50", () => {
    fc.assert(
      fc.property(fc.constantFrom(construct, compose), calls, (create, sequence) => {
        const hero = create();
        return sequence.every((call) => {
          call(hero);
          return hero.health >= 0 && hero.health <= 50 && !Object.is(hero.health, -0);
        });
      }),
    );
  });
});
