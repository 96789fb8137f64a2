import { describe, expect, test } from "vitest";
import { errorOf, NINE_FRAMES, repeat, untyped } from "../test/games.ts";
import { Game } from "./game.ts";

const SHEET = "X X X 72 (8)/ F9 X 7/ 9- XX8";
const totalsOf = (game: Game) => game.frames.map(({ total }) => total);

test("a whole sheet", () => {
  const game = Game.parse(SHEET);
  expect(totalsOf(game)).toEqual([30, 57, 76, 85, 95, 104, 124, 143, 152, 180]);
  expect(game.frames.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(game).toMatchObject({ score: 180, maxScore: 180, isComplete: true, next: null });
  expect([String(game), game.choices]).toEqual([SHEET, []]);
});

test("a total waits for its bonus", () => {
  const game = Game.parse("X 5");
  expect(game).toMatchObject({ score: 20, next: { frame: 2, ball: 2, pinsLeft: 5 } });
  expect(totalsOf(game)).toEqual(repeat(10, null));
  expect(totalsOf(game.withRoll(5))).toEqual([20, ...repeat(9, null)]);
  expect(game.frames[2]).toEqual({ number: 3, balls: [], mark: null, total: null });
});

test("the best score falls with each ball that is not the best", () => {
  expect([[], [10], [3], [3, 6]].map((rolls) => Game.of(rolls).maxScore)).toEqual([
    300, 300, 290, 279,
  ]);
});

test("undo at the start leaves a new game", () => {
  expect(Game.of([], { rules: "no-tap" }).withoutLastRoll()).toEqual(
    Game.of([], { rules: "no-tap" }),
  );
});

test("nothing that goes into a game, or comes out of it, can change it", () => {
  const standing = [10, 7];
  const rolls = [{ standing }, -0, { pins: -0 }];
  const game = Game.of(rolls);
  standing.pop();
  rolls.pop();
  Object.assign(game.frames[0] ?? {}, { total: 99 });
  Object.assign(game.withRoll(1).standing ?? [], [99]);
  const ball = game.frames[0]?.balls[0];
  expect([game, game.rolls, game.rolls[0], ball, ball?.standing].every(Object.isFrozen)).toBe(true);
  expect(game.rolls).toEqual([{ standing: [7, 10] }, 0, 0]);
  expect([game.frames[0]?.total, Game.of().standing?.[0]]).toEqual([8, 1]);
});

test("wrong types from plain JavaScript are refused", () => {
  const acts = [
    () => Game.of(untyped(null)),
    () => Game.of(untyped("X")),
    () => Game.parse(untyped(72)),
    () => Game.of().withFrame(1, untyped(7)),
    () => Reflect.construct(Game, [[10]]) as unknown,
  ];
  expect(acts.map((act) => errorOf(act).code)).toEqual(repeat(5, "invalid-argument"));
});

describe("correcting a frame", () => {
  const game = Game.parse("X X (8)1 F");

  test.each([
    [1, [7, 2], "72 X (8)1 F"],
    [3, [10], "X X X F"],
    [4, [5, 5], "X X (8)1 5/"],
    [4, [5], "X X (8)1 5"],
    [4, [], "X X (8)1"],
  ])("frame %i becomes %j", (number, rolls, marks) => {
    expect(String(game.withFrame(number, rolls))).toBe(marks);
  });

  test("the next frame can be filled in, and the tenth rewritten", () => {
    expect(String(Game.parse("X").withFrame(2, [10]))).toBe("X X");
    expect(Game.parse(`${NINE_FRAMES}XXX`).withFrame(10, [3, 4]).score).toBe(7);
  });

  test.each([
    [2, [7], { code: "incomplete", frame: 2, ball: 2 }],
    [2, [], { code: "incomplete", frame: 2, ball: 1 }],
    [2, [10, 3], { code: "invalid-argument", frame: 2, ball: 2 }],
    [4, [1, 2, 3], { code: "invalid-argument", frame: 4, ball: 3 }],
    [2, [7, 7], { code: "too-many-pins", frame: 2, ball: 2 }],
    [0, [10], { code: "invalid-argument" }],
    [5, [10], { code: "invalid-argument" }],
  ])("frame %i cannot become %j", (number, rolls, error) => {
    expect(errorOf(() => game.withFrame(number, rolls))).toMatchObject(error);
  });
});

describe("JSON", () => {
  const stored = {
    version: 1,
    rules: "no-tap",
    rolls: [9, { standing: [7, 10] }, "foul", { pins: 8, split: true }],
  };

  test("the stored form stays as it is", () => {
    expect(String(Game.fromJSON(stored))).toBe("X (8)F (8)");
    expect(JSON.stringify(Game.fromJSON(stored))).toBe(JSON.stringify(stored));
  });

  test.each([
    [{ version: 2 }, "invalid-argument"],
    [{ version: undefined }, "invalid-argument"],
    [{ rules: undefined }, "invalid-argument"],
    [{ rolls: undefined }, "invalid-argument"],
    [{ rolls: [5, 6] }, "too-many-pins"],
  ])("%o is damage", (damage, code) => {
    expect(errorOf(() => Game.fromJSON({ ...stored, ...damage })).code).toBe(code);
  });
});
