import { expect, test } from "vitest";
import { Game } from "../../game.ts";
import { attempt } from "./attempt.ts";

test("a bad game is given back, but a bug is thrown", () => {
  expect(attempt(() => Game.parse("78"))).toMatchObject({ code: "too-many-pins" });
  expect(() => attempt(() => new Array<number>(-1))).toThrow(RangeError);
});
