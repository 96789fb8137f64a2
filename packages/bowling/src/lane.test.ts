import { expect, test } from "vitest";
import { errorOf, repeat, untyped } from "../test/games.ts";
import { Game, type Roll, type Rules } from "./index.ts";

const SPLIT = { pins: 8, split: true };

const lastBall = (rolls: Roll[], rules: Rules = "ten-pin") =>
  Game.of(rolls, { rules })
    .frames.flatMap(({ balls }) => balls)
    .at(-1);

test("each kind of roll makes its ball", () => {
  const plain = { pins: 8, symbol: "8", foul: false, split: false, standing: null };
  expect(lastBall([8])).toEqual(plain);
  expect(lastBall([{ pins: 8 }])).toEqual(plain);
  expect(lastBall([SPLIT])).toEqual({ ...plain, split: true });
  expect(lastBall([{ standing: [8, 2] }])).toEqual({ ...plain, standing: [2, 8] });
  expect(lastBall([{ standing: [7, 10] }])).toEqual({ ...plain, split: true, standing: [7, 10] });
  expect(lastBall(["foul"])).toEqual({ ...plain, pins: 0, symbol: "F", foul: true });
});

test("after a foul ten pins stand, and clearing them is a spare", () => {
  expect(Game.of(["foul"]).next?.pinsLeft).toBe(10);
  expect(Game.of(["foul", { standing: [] }]).frames[0]?.mark).toBe("spare");
});

test("a no-tap strike keeps the pin that it left, and a full rack follows", () => {
  const game = Game.of([{ standing: [10] }], { rules: "no-tap" });
  expect(game.frames[0]?.balls).toMatchObject([{ pins: 10, symbol: "X", standing: [10] }]);
  expect(game.standing).toHaveLength(10);
});

test.each<[Roll[], Rules]>([
  [[{ standing: [7, 10] }, { standing: [5] }], "ten-pin"],
  [[7, { standing: [1, 2, 3, 4] }], "ten-pin"],
  [[SPLIT, { standing: [1] }], "ten-pin"],
  [[{ standing: [2, 4, 7] }, 1, { standing: [10] }], "candlepin"],
  [[{ standing: [7, 7] }], "ten-pin"],
  [[{ standing: [0] }], "ten-pin"],
])("%j is an impossible leave", (rolls, rules) => {
  const error = errorOf(() => Game.of(rolls, { rules }));
  expect(error).toMatchObject({ code: "invalid-pins", frame: 1, ball: rolls.length });
});

test("a leave is a split only on the first ball at a rack, with two balls a frame", () => {
  const leave = { standing: [7, 10] };
  expect(lastBall([0, leave])?.split).toBe(false);
  expect(lastBall([leave, leave])).toMatchObject({ pins: 0, split: false });
  expect(lastBall([leave], "duckpin")?.split).toBe(false);
  expect(lastBall([...repeat(11, 10), leave])?.split).toBe(true);
});

test.each<[Roll[], Rules]>([
  [[{ pins: 0, split: true }], "ten-pin"],
  [[{ pins: 9, split: true }], "ten-pin"],
  [[{ pins: 1.5, split: true }], "ten-pin"],
  [["foul", SPLIT], "ten-pin"],
  [[SPLIT], "candlepin"],
])("%j cannot be a split under %s", (rolls, rules) => {
  expect(errorOf(() => Game.of(rolls, { rules })).code).toBe("invalid-pins");
});

test.each([
  "5",
  "X",
  null,
  {},
  { pins: "8" },
  { pins: 8, split: "yes" },
  { pins: 8, spilt: true },
  { pins: 8, standing: [7, 10] },
  { standing: "7" },
])("%j is not a roll", (roll) => {
  expect(errorOf(() => Game.of([untyped(roll)]))).toMatchObject({ code: "invalid-pins", ball: 1 });
});

test("nothing can be thrown after the end", () => {
  for (const roll of [0, "foul", SPLIT, { standing: [] }] as const) {
    expect(errorOf(() => Game.of([...repeat(12, 10), roll])).code).toBe("game-over");
  }
});

test("the standing pins are told whenever they are known", () => {
  const standingAfter = (...rolls: Roll[]) => Game.of(rolls, { rules: "candlepin" }).standing;
  expect(standingAfter()).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(standingAfter(0)).toHaveLength(10);
  expect(standingAfter({ standing: [7, 10] }, "foul")).toEqual([7, 10]);
  expect(standingAfter({ standing: [7, 10] }, 1)).toBeNull();
  expect(standingAfter({ standing: [7, 10] }, 1, 0)).toHaveLength(10);
  expect(standingAfter(...repeat(12, 10))).toBeNull();
});

test("a leave of more pins than stand says so", () => {
  expect(errorOf(() => Game.of([8, { standing: [4, 7, 10] }])).message).toBe(
    "Frame 1, ball 2: 3 pins cannot be left of only 2.",
  );
});

test("after the last ball, even an impossible leave is game-over", () => {
  const game = Game.parse("XXXXXXXXXX72");
  expect(errorOf(() => game.withRoll({ standing: [7, 10] })).code).toBe("game-over");
});
