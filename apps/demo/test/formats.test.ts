// Users hold these texts. Add to them, but never change one.
import { expect, test } from "vitest";
import { linkedMatch, linkTo, readMatch, writeMatch } from "../src/bowling/format.ts";
import { recipeLink } from "../src/character/recipe.ts";
import { diceLink } from "../src/dice/state.ts";
import { pairingLink } from "../src/duel/fighters.ts";
import { hashOf, routeOf } from "../src/shell/links.ts";

const SAVED =
  '{"version":1,"bowlers":[{"name":"Zoë","game":{"version":1,"rules":"no-tap","rolls":[9,{"standing":[7,10]},"foul"]}}]}';
const LINK =
  "#/bowling?v=1&match=eyJ2ZXJzaW9uIjoxLCJib3dsZXJzIjpbeyJuYW1lIjoiWm_DqyIsImdhbWUiOnsidmVyc2lvbiI6MSwicnVsZXMiOiJuby10YXAiLCJyb2xscyI6WzkseyJzdGFuZGluZyI6WzcsMTBdfSwiZm91bCJdfX1dfQ";

test("a saved match and its link, version 1", () => {
  const match = readMatch(SAVED);
  expect(match.map(({ name, game }) => [name, String(game)])).toEqual([["Zoë", "X (8)F"]]);
  expect(writeMatch(linkedMatch(routeOf(LINK).params))).toBe(SAVED);
  expect(linkTo(match)).toBe(LINK);
});

test.each([
  "",
  "null",
  '{"version":1,"bowlers":[]}',
  SAVED.replace("9,", "11,"),
  SAVED.replace(":1,", ":2,"),
])("%j is no match", (text) => {
  expect(() => readMatch(text)).toThrow();
});

test("a dice link, version 1", () => {
  const link =
    "#/dice?v=1&d=2d6%2B1&d=&view=at-most&dialect=roll20&bonus=5&ac=12&damage=1d8&mode=advantage&critical=19";
  const state = diceLink.read(routeOf(link).params);
  expect(state).toMatchObject({ notations: ["2d6+1", ""], view: "at-most", attack: { ac: "12" } });
  expect(hashOf("dice", diceLink.write(state))).toBe(link);
  expect(diceLink.read(routeOf("#/dice?v=1&d=d4").params).attack).toEqual({
    bonus: "7",
    ac: "15",
    damage: "2d6+4",
    mode: "normal",
    critical: "20",
  });
});

test("a character link, version 1", () => {
  const link =
    "#/character?v=1&name=Al&seed=7&method=point-buy&class=bard&level=3&boost=wisdom-2&boost=charisma-1&scores=8-9-10-11-12-13";
  const recipe = recipeLink.read(routeOf(link).params);
  expect(recipe).toMatchObject({
    level: 3,
    boosts: [
      ["wisdom", 2],
      ["charisma", 1],
    ],
    scores: { strength: 8, charisma: 13 },
  });
  expect(hashOf("character", recipeLink.write(recipe))).toBe(link);
});

test("a duel link, version 1", () => {
  const link = "#/duel?v=1&first=rogue%3AA%3AB&second=wizard%3A";
  const pairing = pairingLink.read(routeOf(link).params);
  expect(pairing).toEqual({
    first: { type: "rogue", name: "A:B" },
    second: { type: "wizard", name: "" },
  });
  expect(hashOf("duel", pairingLink.write(pairing))).toBe(link);
});
