import { expect, test } from "vitest";
import { BowlingError, Game, RULES, score, type Rules } from "../src/index.ts";
import { RULE_SETS } from "../src/rules.ts";
import { startOf, step, type Position } from "../src/steps.ts";
import { repeat } from "./games.ts";
import { naiveSheet } from "./naive.ts";

const COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

function sequences(length: number): number[][] {
  if (length === 0) return [[]];
  return sequences(length - 1).flatMap((start) => COUNTS.map((count) => [...start, count]));
}

function gameOf(rolls: number[], rules: Rules) {
  try {
    return Game.of(rolls, { rules });
  } catch (error) {
    if (error instanceof BowlingError) return null;
    throw error;
  }
}

const upToFourBalls = [0, 1, 2, 3, 4].flatMap(sequences);

test.each([
  ["ten-pin", 241],
  ["no-tap", 323],
  ["current-frame", 66],
  ["candlepin", 461],
] as const)("%s has %i tenths; all else is unfinished or refused", (rules, legal) => {
  let finished = 0;
  for (const tenth of upToFourBalls) {
    // Strikes before it, so that the tenth pays bonuses too.
    const rolls = [...repeat(9, 10), ...tenth];
    const [game, sheet] = [gameOf(rolls, rules), naiveSheet(rolls, rules)];
    const actual = game && [game.isComplete, game.score, game.frames.map(({ total }) => total)];
    expect(actual, tenth.join()).toEqual(sheet && [sheet.isComplete, sheet.score, sheet.totals]);
    if (game?.isComplete) finished++;
  }
  expect(finished).toBe(legal);
});

/** How many games end on each score. Games in the same position are bowled on together. */
function countGames(rules: Rules) {
  const finished = new Array<bigint>(301).fill(0n);
  let open: { position: Position; games: bigint[] }[] = [
    { position: startOf(RULE_SETS[rules]), games: [1n] },
  ];
  while (open.length > 0) {
    const merged = new Map<number, (typeof open)[number]>();
    for (const { position, games } of open) {
      for (const count of COUNTS.slice(0, position.state.pinsLeft + 1)) {
        const next = step(position, count);
        const target = next.state.isOver ? finished : (merged.get(next.row)?.games ?? []);
        if (!next.state.isOver) merged.set(next.row, { position: next, games: target });
        games.forEach((ways, total) => {
          target[total + next.points] = (target[total + next.points] ?? 0n) + ways;
        });
      }
    }
    open = [...merged.values()];
  }
  return finished;
}

test("there are 5,726,805,883,325,784,576 games, and 77 is the commonest score", () => {
  const games = countGames("ten-pin");
  expect(games.reduce((a, b) => a + b)).toBe(5_726_805_883_325_784_576n);
  const most = games.reduce((a, b) => (a > b ? a : b));
  expect([games.indexOf(most), most]).toEqual([77, 172_542_309_343_731_946n]);
  expect([games.length, games[0], games[300]]).toEqual([301, 1n, 1n]);
});

test.each(RULES)("a perfect game is 300 under %s", (rules) => {
  expect(score(repeat(rules === "current-frame" ? 10 : 12, 10), { rules })).toBe(300);
});
