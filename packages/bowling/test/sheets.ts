import type { Game, Rules } from "../src/index.ts";
import { readScores, type Cell } from "../src/league/index.ts";

/** Reads rows that are written with commas between their cells. */
export const read = (lines: string[], rules?: Rules) =>
  readScores(
    lines.map((line) => line.split(",")),
    { rules },
  );

/** The same, in short: "Al 150" for each entry, and "3: cause" for each problem. */
export function found(lines: string[], rules?: Rules) {
  const { entries, problems } = read(lines, rules);
  return [
    ...entries.map(({ name, score }) => `${name} ${score}`),
    ...problems.map(({ row, message }) => `${row}: ${message}`),
  ];
}

const FRAMES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const THREE = [0, 1, 2];

const framesOf = (game: Game) => String(game).split(" ");

/** For each layout that holds balls: its headings, and a game's cells below them. */
export const LAYOUTS: Record<string, { headings: Cell[]; cellsOf: (game: Game) => Cell[] }> = {
  counts: {
    headings: FRAMES.flatMap((frame) => THREE.map((ball) => `f${frame}_t${ball + 1}`)),
    cellsOf: (game) => game.frames.flatMap(({ balls }) => THREE.map((at) => balls[at]?.pins)),
  },
  symbols: {
    headings: FRAMES.flatMap((frame) => THREE.map((ball) => `Frame ${frame} Ball ${ball + 1}`)),
    cellsOf: (game) =>
      game.frames.flatMap(({ balls }) => THREE.map((at) => balls[at]?.symbol ?? "-")),
  },
  frames: { headings: FRAMES, cellsOf: framesOf },
  marks: { headings: ["Marks"], cellsOf: (game) => [String(game)] },
};
