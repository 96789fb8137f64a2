import { fail } from "../error.ts";
import type { DraftTerm } from "./modifiers.ts";
import type { Scanner } from "./scanner.ts";
import { keep } from "./tree.ts";

/** If `adv` or `dis` comes next, turns the one lone d20 since `start` into two, and keeps one. */
export function grantAdvantage(scanner: Scanner, start: number, terms: readonly DraftTerm[]): void {
  const position = scanner.at;
  const word = scanner.takeAny(["adv", "dis"]);
  if (!word) return;
  const [d20, another] = terms.filter((term) => term.position >= start && isLoneD20(term));
  if (!d20 || another) {
    fail(
      d20 ? "ambiguous" : "invalid",
      `${word} needs just one lone d20 in the sum before it`,
      position,
    );
  }
  d20.count = 2;
  d20.modifiers.push(keep(word === "adv" ? "kh" : "kl"));
  scanner.skipSpaces();
}

function isLoneD20({ count, sides, modifiers }: DraftTerm): boolean {
  const staysOne = modifiers.every(({ kind }) => kind === "reroll" || kind === "clamp");
  return count === 1 && sides === 20 && staysOne;
}
