import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BowlingError, RULES, type Game } from "../src/index.ts";
import { readScores, type Cell } from "../src/league/index.ts";
import { finishedGames } from "./games.ts";
import { LAYOUTS } from "./sheets.ts";

const pinsOf = (game?: Game | null) =>
  game?.frames.map(({ balls }) => balls.map(({ pins }) => pins));

describe.each(Object.entries(LAYOUTS))("as %s", (_, { headings, cellsOf }) => {
  test.each(RULES)("any %s game reads back, in either column order", (rules) => {
    const property = fc.property(finishedGames(rules), fc.boolean(), (game, isReversed) => {
      const rows = [
        ["Name", ...headings, "Score"],
        ["Al", ...cellsOf(game), game.score],
      ];
      const { entries, problems } = readScores(
        rows.map((row) => (isReversed ? row.toReversed() : row)),
        { rules },
      );
      expect([entries.map((entry) => pinsOf(entry.game)), problems]).toEqual([[pinsOf(game)], []]);
    });
    fc.assert(property, { numRuns: 40 });
  });

  test("whatever one cell is changed to, the row is counted or reported", () => {
    const cells = fc.oneof(fc.string({ maxLength: 4 }), fc.double(), fc.nat(12), fc.date());
    const property = fc.property(finishedGames("ten-pin"), fc.nat(), cells, (game, at, cell) => {
      const row = cellsOf(game).with(at % headings.length, cell);
      const { entries, problems } = readScores([
        ["Name", ...headings],
        ["Al", ...row],
      ]);
      expect(entries.length + problems.length).toBe(1);
    });
    fc.assert(property);
  });
});

test("any rows give scores, or the package's error", () => {
  const words = fc.constantFrom<Cell>("name", "score", "G1", "marks", "X", "9/", 150, 10, null, "");
  const property = fc.property(fc.array(fc.array(fc.oneof(words, words, fc.string()))), (rows) => {
    try {
      for (const { row } of readScores(rows).entries) expect(rows[row - 1]).toBeDefined();
    } catch (error) {
      expect(error).toBeInstanceOf(BowlingError);
    }
  });
  fc.assert(property, { numRuns: 300 });
});
