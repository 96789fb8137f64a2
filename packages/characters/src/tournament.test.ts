import { expect, test } from "vitest";
import { untyped } from "../test/cast.ts";
import { createCharacter, createRogue, createWizard, tournament } from "./index.ts";

test("every ordered pair duels, with fresh characters", () => {
  expect(tournament({ wizard: createWizard, rogue: createRogue }).results).toEqual([
    { first: "wizard", second: "rogue", winner: "rogue", turns: 13 },
    { first: "rogue", second: "wizard", winner: "rogue", turns: 13 },
  ]);
});

test("equal records share a place, in the order given", () => {
  expect(
    tournament({ b: createCharacter, a: createCharacter, rogue: createRogue }).ranking,
  ).toEqual([
    { place: 1, name: "rogue", wins: 4, draws: 0, losses: 0 },
    { place: 2, name: "b", wins: 0, draws: 2, losses: 2 },
    { place: 2, name: "a", wins: 0, draws: 2, losses: 2 },
  ]);
});

test("with equal wins, fewer losses rank higher", () => {
  const dummy = (health: number, counter: number) => () => ({
    name: "",
    health,
    talk: () => "",
    attack: () => counter,
  });
  const entrants = { frail: dummy(1, 0), sturdy: dummy(9, 0), spiky: dummy(9, 1) };
  const { ranking } = tournament(entrants, { maxTurns: 2 });
  expect(ranking.map(({ name }) => name)).toEqual(["spiky", "sturdy", "frail"]);
});

const veteran = createRogue();
test.each([
  [[createRogue], /entrants must be an object of functions/],
  [{ rogue: veteran }, /"rogue" must be a function that creates a character/],
  [{ rogue: () => veteran, wizard: createWizard }, /"rogue" must create a new character/],
])("bad entrants are explained: %#", (entrants, message) => {
  expect(() => tournament(untyped(entrants))).toThrow(message);
});
