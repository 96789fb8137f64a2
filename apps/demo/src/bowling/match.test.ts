import { Game } from "@kata/bowling";
import { expect, test } from "vitest";
import { turnOf, withNewBowler, withoutLastBall } from "./match.ts";

const matchOf = (...games: string[]) =>
  games.map((marks, at) => ({ name: `Bowler ${at + 2}`, game: Game.parse(marks) }));
const nine = "X ".repeat(9);

test.each([
  [["", ""], 0],
  [["7", ""], 0],
  [["X", ""], 1],
  [["X X 7", ""], 0],
  [["X X", "X X", ""], 2],
  [[`${nine}XX`, nine], 0],
  [[`${nine}XXX`, `${nine}72`], -1],
])("after %j it is the turn of %i", (games, turn) => {
  expect(turnOf(matchOf(...games))).toBe(turn);
});

test.each([
  [
    ["X", "7"],
    ["X", ""],
  ],
  [
    ["X 7", "X"],
    ["X", "X"],
  ],
])("the last ball of %j is taken back", (games, left) => {
  expect(withoutLastBall(matchOf(...games)).map(({ game }) => String(game))).toEqual(left);
});

test("a new bowler gets a name that is free", () => {
  expect(withNewBowler(matchOf("")).at(-1)?.name).toBe("Bowler 3");
});
