import assert from "node:assert/strict";
import { dice, DndError, odds, roll, seeded, type Dialect } from "../src/index.ts";
import { variables } from "./notations.ts";
import { attempt } from "./refusal.ts";

/** All that must hold whatever is typed. The properties and the long fuzz run share it. */
export function checkAnyText(text: string, dialect: Dialect) {
  const limits = { draws: 200, work: 20_000 };
  const options = { dialect, variables, limits };
  const parsed = attempt(() => dice(text, options));
  if (parsed instanceof DndError) {
    assert.ok(parsed.position !== undefined && parsed.position <= text.length, "a position");
    for (const suggestion of parsed.suggestions) dice(suggestion, options);
    return;
  }

  const { notation } = parsed;
  assert.equal(dice(notation).notation, notation);
  const shown = (written: string, spelling: Dialect) => {
    const result = attempt(() => roll(written, { ...options, dialect: spelling, rng: seeded(1) }));
    if (result instanceof DndError) return result.code;
    assert.doesNotMatch(String(result), /\p{Cc}/u);
    return { total: result.total, terms: result.terms };
  };
  const result = shown(text, dialect);
  assert.deepEqual(shown(notation, "default"), result);

  const chances = attempt(() => odds(text, options));
  if (typeof result === "string") return;
  assert.equal(parsed.total({ rng: seeded(1) }), result.total);
  if (chances instanceof DndError) return;
  assert.ok(chances.truncated > 0 || chances.weight(result.total) > 0n, "a possible total");
}
