import { expect, test } from "vitest";
import { repeat } from "../test/games.ts";
import { Game, type Rules } from "./index.ts";

const sheetOf = (rules: Rules, ...rolls: number[]) => {
  const game = Game.of(rolls, { rules });
  return [String(game), game.score];
};

test("no-tap: nine at a fresh rack is a strike, and a miss then nine is open", () => {
  expect(sheetOf("no-tap", 9, 0, 9, 8, 1)).toEqual(["X -9 81", 37]);
  expect(sheetOf("no-tap", ...repeat(12, 9))).toEqual(["X X X X X X X X X XXX", 300]);
  expect(sheetOf("no-tap", ...repeat(10, 9), 0, 9)).toEqual(["X X X X X X X X X X-9", 279]);
});

test("current-frame: a frame is worth what it is at once", () => {
  expect(sheetOf("current-frame", 10)).toEqual(["X", 30]);
  expect(sheetOf("current-frame", 7, 3, 0, 10, 4, 5)).toEqual(["7/ -/ 45", 36]);
});

test.each(["candlepin", "duckpin"] as const)("%s: ten in three balls earns no bonus", (rules) => {
  expect(sheetOf(rules, 5, 4, 1, 0, 0, 10, 3)).toEqual(["541 --X 3", 23]);
  expect(Game.of([0, 0, 10], { rules }).frames[0]).toMatchObject({ mark: "open", total: 10 });
  expect(sheetOf(rules, 10, 5, 5, 1, 2, 3)).toEqual(["X 5/ 123", 37]);
});

test("the tenth goes by its first rack", () => {
  const markOf = (...tenth: number[]) => Game.of([...repeat(18, 0), ...tenth]).frames[9]?.mark;
  expect([markOf(5), markOf(10, 5, 5), markOf(5, 5, 10)]).toEqual([null, "strike", "spare"]);
});
