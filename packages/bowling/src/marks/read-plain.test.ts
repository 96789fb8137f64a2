import fc from "fast-check";
import { expect, test } from "vitest";
import { anyRules, countedGames } from "../../test/games.ts";
import { RULE_SETS, RULES } from "../rules.ts";
import { readPlainMarks } from "./read-plain.ts";
import { readMarks } from "./read.ts";

const SYMBOLS = Array.from("Xx/-F0159 ");

function textsOf(length: number): string[] {
  if (length === 0) return [""];
  return ["", ...textsOf(length - 1).flatMap((text) => SYMBOLS.map((symbol) => text + symbol))];
}

test.each(RULES)("under %s, whatever the fast path reads, the full reader reads alike", (name) => {
  const rules = RULE_SETS[name];
  const texts = textsOf(4).flatMap((text) => [text, "X ".repeat(9) + text]);
  const read = texts.filter((text) => readPlainMarks(text, rules) !== null);
  expect(read.length).toBeGreaterThan(500);
  for (const text of read) {
    expect(readPlainMarks(text, rules)?.steps, text).toEqual(readMarks(text, rules).steps);
  }
});

test("it reads all marks that a game of counts is written as", () => {
  const property = fc.property(anyRules.chain(countedGames), (game) => {
    const [text, rules] = [String(game), RULE_SETS[game.rules]];
    // Candlepin's X on a third ball is rare enough to be left to the full reader.
    fc.pre(!text.includes("--X"));
    expect(readPlainMarks(text, rules)?.steps).toEqual(readMarks(text, rules).steps);
  });
  fc.assert(property);
});
