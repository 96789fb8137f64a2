// From loosest to tightest: comparison, sum, product, factor (minus and advantage), atom.
import { fail } from "../error.ts";
import { MAX_NESTING } from "../limits.ts";
import { checkDie, FUDGE_FACES } from "../rules/faces.ts";
import { grantAdvantage } from "./advantage.ts";
import { readKeep, readModifiers, type DraftTerm } from "./modifiers.ts";
import { Scanner } from "./scanner.ts";
import { checkComparison, checkRepeat, refuseBareGroup } from "./slips.ts";
import { binary, COMPARATORS, FUNCTIONS, is, keep } from "./tree.ts";
import type { Expression, Faces, Group, Keep } from "./tree.ts";

export class Parser extends Scanner {
  /** Every dice term so far. */
  readonly terms: DraftTerm[] = [];
  #depth = 0;

  expression(): Expression {
    const left = this.#sum();
    const position = this.at;
    const comparator = this.peek() && this.takeAny(COMPARATORS);
    if (!comparator) return left;
    const right = this.#sum();
    if (/[<=>]/.test(this.peek())) fail("syntax", "comparisons do not chain", this.at);
    if (is("dice", left) && typeof right === "number") {
      checkComparison(this, left, { comparator, target: right }, position);
    }
    return binary(comparator, left, right, position);
  }

  #sum(): Expression {
    const sumStart = this.at;
    let left = this.#product(sumStart);
    for (let sign = this.peek(); sign === "+" || sign === "-"; sign = this.peek()) {
      const position = this.at++;
      left = binary(sign, left, this.#product(sumStart), position);
    }
    return left;
  }

  #product(sumStart: number): Expression {
    let left = this.#factor(sumStart);
    for (let sign = this.peek(); sign === "*" || sign === "/" || sign === "x"; sign = this.peek()) {
      const position = this.at++;
      checkRepeat(this, position);
      left = binary(sign === "/" ? "/" : "*", left, this.#factor(sumStart), position);
    }
    return left;
  }

  /** Like all the levels above it, this leaves no space unread. */
  #factor(sumStart: number): Expression {
    const sign = this.skipSpaces();
    const position = this.at;
    if (sign === "-") {
      this.at++;
      return group("-", [this.#nested(() => this.#factor(sumStart))], position);
    }
    const atom = this.#atom(position);
    // Hard against dice, advantage belongs to them alone.
    const start = is("dice", atom) && this.peek() !== " " ? position : sumStart;
    const next = this.skipSpaces();
    if (next === "a" || next === "d") grantAdvantage(this, start, this.terms);
    return atom;
  }

  #atom(position: number): Expression {
    const count = this.#amount();
    if (this.takeDiceLetter()) return this.#dice(count ?? 1, position);
    if (count !== undefined) return count;
    if (this.take("{")) return this.#group(position);
    if (!this.take("@")) return this.#call(position);
    const name = this.takeMatch(/^[\p{L}_][\p{L}\d_]*/u) ?? this.expected("a name");
    return { kind: "variable", name, position };
  }

  /** What may stand on either side of a `d`: a number, or anything in parentheses. */
  #amount(): number | Group | undefined {
    const position = this.at;
    return this.take("(") ? group("", [this.#enclosed()], position) : this.takeNumber();
  }

  #dice(count: number | Group, position: number): Expression {
    const sides = this.#amount() ?? this.#specialSides();
    const term: DraftTerm = {
      kind: "dice",
      count,
      sides,
      modifiers: [],
      success: null,
      failure: null,
      label: null,
      position,
    };
    readModifiers(this, term);
    if (!is("group", sides)) checkDie(sides, term);
    this.terms.push(term);
    return term;
  }

  #specialSides(): Faces {
    if (this.take("%")) return 100;
    if (this.take("f")) return FUDGE_FACES;
    if (!this.take("{")) this.expected("the die's sides");
    return this.#list("}", () => this.takeSigned());
  }

  #group(position: number): Group {
    const members = this.#list("}", () => this.expression());
    if (members.length < 2) fail("syntax", "a group needs two or more members", position);
    const keeps: Keep[] = [];
    for (let next; (next = readKeep(this, { count: members.length, modifiers: keeps }));) {
      keeps.push(next);
    }
    if (keeps.length === 0) refuseBareGroup(this, position, members);
    return group("{", members, position, keeps);
  }

  #call(position: number): Group {
    const name = this.takeAny(FUNCTIONS) ?? this.expected("a number or dice");
    this.demand("(");
    if (name === "min" || name === "max") {
      const members = this.#list(")", () => this.expression());
      return group(name, members, position, [keep(name === "min" ? "kl" : "kh")]);
    }
    const member = this.#enclosed();
    if (name === "abs") return group(name, [member], position);
    if (!is("binary", member) || member.operator !== "/" || divides(member.left)) {
      fail("syntax", `${name} takes one division, as in ${name}(1d6/2)`, position);
    }
    return group(name, [{ ...member, rounding: name }], position);
  }

  /** An expression, and its closing parenthesis. */
  #enclosed(): Expression {
    const inside = this.#nested(() => this.expression());
    this.demand(")");
    return inside;
  }

  #list<Item>(bracket: string, readItem: () => Item): Item[] {
    const items: Item[] = [];
    do {
      this.skipSpaces();
      items.push(this.#nested(readItem));
      this.skipSpaces();
    } while (this.take(","));
    this.demand(bracket);
    return items;
  }

  #nested<Item>(read: () => Item): Item {
    if (++this.#depth > MAX_NESTING) {
      fail("limit", `nesting may go at most ${MAX_NESTING} deep`, this.at - 1);
    }
    const inside = read();
    this.#depth--;
    return inside;
  }
}

function group(
  name: Group["name"],
  members: readonly Expression[],
  position: number,
  keeps: readonly Keep[] = [],
): Group {
  return { kind: "group", name, members, keeps, position };
}

function divides(product: Expression): boolean {
  return is("binary", product) && (product.operator === "/" || divides(product.left));
}
