// The scorer, made fast. A rule set has only a few hundred states, so the outcome of each count in
// each state is worked out when it is first needed, and kept in a table with a row for each state.
import { isWhole } from "./checks.ts";
import type { Roll } from "./roll.ts";
import type { Rules, RuleSet } from "./rules.ts";
import { outcomeOf, refusal, startOfFrame, type Outcome, type State } from "./scorer.ts";

/** A state, and where its row starts in the table. */
export interface Position {
  readonly row: number;
  readonly state: State;
}

/** A roll and its outcome. It is also the position for the next roll. */
export interface Step extends Position, Outcome {
  readonly roll: Roll;
}

/** A cell for each count from 0 to 15, which is a full rack in five-pin. */
const ROW_LENGTH = 16;

const table: (Step | undefined)[] = [];
// Two fields of each step again, as bare numbers: following objects makes `play` twice as slow.
const rows: (number | undefined)[] = [];
const points: (number | undefined)[] = [];

const positions = new Map<string, Position>();
const starts: Partial<Record<Rules, Position>> = {};

export function startOf(rules: RuleSet): Position {
  return (starts[rules.name] ??= positionOf(startOfFrame(1, rules)));
}

/** Gives what `outcomeOf` gives, and refuses what it refuses. */
export function step(from: Position, count: unknown): Step {
  if (!isWhole(count, 0, ROW_LENGTH - 1)) throw refusal(from.state, count);
  // Adding 0 turns -0 into 0.
  return table[from.row + count] ?? fillCell(from, count + 0);
}

/** Takes a step for each count, and keeps only the score and the state at the end. */
export function play(rules: RuleSet, counts: readonly unknown[]): { score: number; state: State } {
  const start = startOf(rules);
  let { row } = start;
  let lastCell = -1;
  let score = 0;
  for (const count of counts) {
    const cell = isWhole(count, 0, ROW_LENGTH - 1) ? row + count : -1;
    // `step` fills an empty cell, or throws.
    row = rows[cell] ?? step(table[lastCell] ?? start, count).row;
    score += Number(points[cell]);
    lastCell = cell;
  }
  return { score, state: (table[lastCell] ?? start).state };
}

function fillCell(from: Position, roll: number): Step {
  const outcome = outcomeOf(from.state, roll);
  const { row, state } = positionOf(outcome.state);
  const cell = from.row + roll;
  rows[cell] = row;
  points[cell] = outcome.points;
  const { ball, mark } = outcome;
  return (table[cell] = { row, state, points: outcome.points, roll, ball, mark });
}

/** Equal states share one position. */
function positionOf(state: State): Position {
  const key = JSON.stringify(state);
  let position = positions.get(key);
  if (position === undefined) {
    positions.set(key, (position = { row: table.length, state }));
    for (const column of [table, rows, points]) column.push(...new Array<undefined>(ROW_LENGTH));
  }
  return position;
}
