// A player's likely slip is never rolled in silence. Each refusal here offers both readings, and
// where they are a count and a total, the count comes first.
import { fail } from "../error.ts";
import { highestOf, telltaleFaces } from "../rules/faces.ts";
import { meets } from "../rules/modifiers.ts";
import { format } from "./format.ts";
import { reachOf } from "./reach.ts";
import type { Scanner } from "./scanner.ts";
import { is, type Condition, type DiceTerm, type Expression } from "./tree.ts";

/** A condition, and the stretch of text that spells it. */
export interface Written extends Condition {
  readonly start: number;
  readonly end: number;
}

const COUNT_OR_TOTAL = "count dice, or compare the total after a space";
const ONE_WAY = "this can come out only one way";

function slip(reason: string, position: number, ...readings: string[]): never {
  return fail("ambiguous", reason, position, readings);
}

function asCount({ spelling }: Scanner, { comparator, target }: Condition): string {
  return `${spelling.lacksCs ? "" : "cs"}${comparator}${target}`;
}

function asTotal({ comparator, target }: Condition): string {
  return ` ${comparator} ${target}`;
}

/** Whether the condition has one answer for all the values from the lowest to the highest. */
function isOneWay(condition: Condition, ...values: number[]): boolean {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const nearest = Math.min(Math.max(condition.target, low), high);
  return [low, high].every((value) => meets(condition, value) === meets(condition, nearest));
}

/** `2d6>=7` and `1d20+1d6>=5`. The scanner stands at the end of the term. */
export function checkBareCount(scanner: Scanner, term: DiceTerm, count: Written): void {
  const { text, source, at } = scanner;
  const { most, low, high } = reachOf(term);
  const isInArithmetic =
    /[-+*/x] *$/.test(text.slice(0, term.position)) || /^ *[-+*/x]/.test(text.slice(at));
  if (isInArithmetic || (most > 1 && !term.failure && isOneWay(count, low, high))) {
    slip(
      `${isInArithmetic ? "this may be a count or a comparison" : ONE_WAY}; ${COUNT_OR_TOTAL}`,
      count.start,
      scanner.spelling.lacksCs
        ? scanner.edit(term.position, at, `(${source.slice(term.position, at)})`)
        : scanner.edit(count.start, count.end, asCount(scanner, count)),
      scanner.edit(count.start, at, source.slice(count.end, at) + asTotal(count)),
    );
  }
}

/** `10d6 >= 5`, with the comparator at `position`. The scanner stands after the number. */
export function checkComparison(
  scanner: Scanner,
  term: DiceTerm,
  condition: Condition,
  position: number,
): void {
  const { fewest, most, low, high } = reachOf(term);
  // No dice times an endless value is NaN, and stands for 0.
  const sums = [low * fewest, low * most, high * fewest, high * most].map((sum) => sum || 0);
  if (term.success || most < 2 || !isOneWay(condition, ...sums)) return;
  const dice = scanner.source.slice(term.position, position).trimEnd();
  slip(
    `${ONE_WAY}; count dice, or put them in parentheses`,
    position,
    scanner.edit(term.position, scanner.lastEnd(), dice + asCount(scanner, condition)),
    scanner.edit(term.position, position, `(${dice}) `),
  );
}

/** `1d6ro7` and `1d6!!>=8`, for a modifier whose keyword is at `position`. */
export function checkCanBeMet(
  scanner: Scanner,
  { sides }: DiceTerm,
  position: number,
  condition: Written,
): void {
  // A die with no sides has a worse fault than this.
  if (is("group", sides) || sides === 0) return;
  if (telltaleFaces(sides, [condition]).some((face) => meets(condition, face))) return;
  const { comparator, target, start, end } = condition;
  const reason = `no face is${asTotal(condition)}`;
  const letter = scanner.text[position];
  if (letter !== "r" && comparator !== "=") {
    const readings = [asCount(scanner, condition), asTotal(condition)];
    slip(
      `${reason}; ${COUNT_OR_TOTAL}`,
      start,
      ...readings.map((each) => scanner.edit(start, end, each)),
    );
  }
  slip(
    `${reason}; name one that the die has`,
    start,
    scanner.edit(start, end, `${target > 1 ? highestOf(sides) : 1}`),
    scanner.edit(position, end, letter === "x" ? `*${target}` : ""),
  );
}

/** `1d20!=5`, with the `!` at `position`. */
export function refuseNotEqual(
  scanner: Scanner,
  term: DiceTerm,
  position: number,
  condition: Written,
): never {
  const { target, start, end } = condition;
  const dice = scanner.source.slice(term.position, position);
  return slip(
    `this may mean "not equal", or explode on ${target}`,
    position,
    scanner.edit(term.position, end, `(1-(${dice}${asTotal(condition)}))`),
    // Straight after "!", a minus sign would subtract.
    scanner.edit(start, start + 1, target < 0 ? "<=" : ""),
  );
}

/** `4d6r1`, with the `r` at `position`. */
export function refuseBareReroll(scanner: Scanner, position: number): never {
  return slip(
    "write ro to reroll once, or rr to reroll until it passes",
    position,
    scanner.edit(position, position + 1, "ro"),
    scanner.edit(position, position + 1, "rr"),
  );
}

/** `2d6d8`, with the second `d` at `position`. */
export function refuseDroppingAll(scanner: Scanner, position: number): never {
  // In `1d20>1d20` the second dice are compared, not added.
  const count = scanner.text.slice(0, position).search(/[<=>]+\d+$/);
  return slip(
    "this would drop every die; write + to add dice, or dl to drop them",
    position,
    count < 0 ? scanner.edit(position, position, "+") : scanner.edit(count, count, " "),
    scanner.edit(position, position + 1, "dl"),
  );
}

/** `6x4d6kh3`, with the sign at `position`. */
export function checkRepeat(scanner: Scanner, position: number): void {
  if (/^ *\d+ *(?=x *\d*d)/.exec(scanner.text)?.[0].length !== position) return;
  slip(
    "this may be several rolls or a product; write * to multiply",
    position,
    scanner.edit(position, position + 1, "*"),
    scanner.edit(0, position + 1, "").trim(),
  );
}

/** `{1d20,1d20}>15`. The scanner stands after the closing brace. */
export function refuseBareGroup(scanner: Scanner, start: number, members: Expression[]): never {
  const end = scanner.at;
  const texts = members.map((member) => format(member));
  const condition = scanner.takeMatch(/^[<=>]+\d+/);
  return slip(
    "a group needs a keep or a drop, such as kh1; write + to add its members",
    start,
    condition
      ? scanner.edit(start, scanner.at, texts.map((text) => `(${text} ${condition})`).join("+"))
      : scanner.edit(end, end, "kh1"),
    scanner.edit(start, end, `(${texts.join("+")})`),
  );
}
