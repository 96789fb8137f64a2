// Reads all that may be written hard against dice.
import { fail } from "../error.ts";
import { keptCount } from "../rules/modifiers.ts";
import type { Scanner } from "./scanner.ts";
import { checkBareCount, checkCanBeMet, refuseBareReroll } from "./slips.ts";
import { refuseDroppingAll, refuseNotEqual, type Written } from "./slips.ts";
import { COMPARATORS, keep } from "./tree.ts";
import type { Clamp, DiceTerm, Draft, Explode, Keep, Modifier, Reroll } from "./tree.ts";

export type DraftTerm = Draft<DiceTerm> & { modifiers: Modifier[] };

// In each list the longest keyword comes first, and so wins.
const KEEPS = ["kh", "kl", "k", "dh", "dl"] as const;
const REROLLS = ["ro", "rr", "r"] as const;
const EXPLOSIONS = ["!!", "!p", "!"] as const;
const CLAMPS = ["min", "max"] as const;

export function readModifiers(scanner: Scanner, term: DraftTerm): void {
  let bareCount: Written | undefined;
  // Most terms end at once, and need not be tried against every keyword.
  while (scanner.peek() && scanner.peek() !== "+") {
    const start = scanner.at;
    const modifier =
      readKeep(scanner, term) ??
      readReroll(scanner, term) ??
      readExplosion(scanner, term) ??
      readClamp(scanner);
    if (modifier) {
      term.modifiers.push(modifier);
    } else if (/[<=>]/.test(scanner.peek())) {
      // After one count, or without a number, only a comparison can be meant.
      if (term.success || !/^[<>]?=?-?\d/.test(scanner.text.slice(start))) {
        scanner.expected(
          "a count, or a space before a comparison",
          scanner.edit(start, start, " "),
        );
      }
      term.success = bareCount = readCondition(scanner);
    } else if (!term.success && scanner.takeAny(["cs"])) {
      term.success = readCondition(scanner);
      if (scanner.spelling.lacksCs) {
        const without = scanner.edit(start, scanner.at, "");
        fail("syntax", "here cs only marks criticals", start, [without]);
      }
    } else if (term.success && !term.failure && scanner.take("f")) {
      term.failure = readCondition(scanner);
    } else if (!term.label && scanner.take("[")) {
      scanner.skipSpaces();
      term.label = scanner.takeMatch(/^[^[\]]+/)?.trim() ?? scanner.expected("a label");
      scanner.demand("]");
    } else {
      break;
    }
  }
  if (bareCount) checkBareCount(scanner, term, bareCount);
}

export function readKeep(
  scanner: Scanner,
  { count, modifiers }: Pick<DiceTerm, "count" | "modifiers">,
): Keep | undefined {
  const position = scanner.at;
  const word = scanner.takeAny(KEEPS);
  if (word) return keep(word === "k" ? "kh" : word, scanner.takeNumber());
  if (!scanner.takeDiceLetter()) return undefined;
  const drop = keep("dl", scanner.takeNumber());
  const isKnown = typeof count === "number";
  if (isKnown && [...modifiers, drop].reduce(keptCount, count) === 0) {
    refuseDroppingAll(scanner, position);
  }
  return drop;
}

function readReroll(scanner: Scanner, term: DraftTerm): Reroll | undefined {
  const position = scanner.at;
  const word = scanner.takeAny(REROLLS);
  if (!word) return undefined;
  const keyword = word === "r" ? (scanner.spelling.r ?? refuseBareReroll(scanner, position)) : word;
  const condition = readCondition(scanner);
  checkCanBeMet(scanner, term, position, condition);

  // Neighbours merge, or the second could bring back a face that the first had ruled out.
  const last = term.modifiers.at(-1);
  const earlier = last?.keyword === keyword ? last.conditions : [];
  if (earlier.length > 0) term.modifiers.pop();
  return { kind: "reroll", keyword, conditions: [...earlier, condition] };
}

function readExplosion(scanner: Scanner, term: DraftTerm): Explode | undefined {
  const position = scanner.at;
  const { x } = scanner.spelling;
  const keyword = x && scanner.take("x") ? x : scanner.takeAny(EXPLOSIONS);
  if (!keyword) return undefined;
  const last = term.modifiers.at(-1);
  if (last?.keyword === "!" && last.conditions.length === 0) {
    fail("syntax", "these dice explode already", position);
  }
  if (!/[\d<=>]/.test(scanner.peek())) return { kind: "explode", keyword, conditions: [] };

  const condition = readCondition(scanner);
  if (scanner.text.startsWith("!=", position)) refuseNotEqual(scanner, term, position, condition);
  checkCanBeMet(scanner, term, position, condition);
  return { kind: "explode", keyword, conditions: [condition] };
}

function readClamp(scanner: Scanner): Clamp | undefined {
  const keyword = scanner.takeAny(CLAMPS);
  return keyword && { kind: "clamp", keyword, amount: scanner.takeSigned() };
}

function readCondition(scanner: Scanner): Written {
  const start = scanner.at;
  let comparator = scanner.takeAny(COMPARATORS) ?? "=";
  if (scanner.spelling.isInclusive && (comparator === "<" || comparator === ">")) {
    comparator = `${comparator}=`;
  }
  return { comparator, target: scanner.takeSigned(), start, end: scanner.at };
}
