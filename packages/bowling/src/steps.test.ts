import { expect, test } from "vitest";
import { RULE_SETS, RULES } from "./rules.ts";
import { outcomeOf } from "./scorer.ts";
import { startOf, step } from "./steps.ts";

test.each(RULES)("every cell of the %s table holds what the scorer gives", (rules) => {
  const start = startOf(RULE_SETS[rules]);
  const positions = new Map([[start.row, start]]);
  for (const from of positions.values()) {
    for (let count = 0; count <= from.state.pinsLeft && !from.state.isOver; count++) {
      const next = step(from, count);
      expect(next).toEqual({ ...outcomeOf(from.state, count), roll: count, row: next.row });
      expect(step(from, count)).toBe(next);
      positions.set(next.row, next);
    }
  }
  // So the table cannot grow without end.
  expect(positions.size).toBeLessThan(500);
});
