import { fail } from "../error.ts";
import { MAX_LOOKS } from "../limits.ts";
import { formatTerm } from "../notation/format.ts";
import { is } from "../notation/tree.ts";
import type { DiceTerm, Draft, Expression, Faces, Group } from "../notation/tree.ts";
import { valueOf, type Settings } from "../options.ts";
import { draw } from "../random/rng.ts";
import { operate, safe, valueOfGroup } from "../rules/arithmetic.ts";
import { checkCount, checkDie, checkDraws, highestOf } from "../rules/faces.ts";
import { losers } from "../rules/modifiers.ts";
import { markCounted, modify, throwDice, throwDie, totalOf, type LiveDie } from "./pool.ts";
import type { RolledTerm } from "./result.ts";

/** Makes one roll. It walks the tree from left to right, and draws as it goes. */
export class Roller {
  /** The dice terms in the order rolled, if the work is wanted. */
  readonly #terms: Draft<RolledTerm>[] | undefined;
  readonly #settings: Settings;
  #drawn = 0;
  #looks = 0;

  constructor(settings: Settings, terms?: RolledTerm[]) {
    this.#settings = settings;
    this.#terms = terms;
  }

  total(node: Expression): number {
    if (typeof node === "number") return node;
    switch (node.kind) {
      case "dice":
        return this.#term(node);
      case "binary":
        return operate(node, this.total(node.left), this.total(node.right));
      case "variable":
        return valueOf(node, this.#settings);
      case "group":
        return valueOfGroup(node, this.#group(node));
    }
  }

  #term(term: DiceTerm): number {
    const { sides, modifiers, position } = term;
    const count = checkCount(this.total(term.count), position);
    const faces = is("group", sides) ? checkDie(this.total(sides), term) : sides;
    checkDraws((this.#drawn += count), this.#settings, position);

    // With no work to show and nothing to modify, no die need be kept.
    if (!this.#terms && modifiers.length === 0 && !term.success && typeof faces === "number") {
      let sum = 0;
      for (let thrown = 0; thrown < count; thrown++) sum += draw(this.#settings.rng, faces);
      return sum;
    }
    const dice = this.#dice(term, count, faces);
    const total = totalOf(dice, term);
    this.#terms?.push({
      notation: term.notation ?? formatTerm(term),
      label: term.label,
      total,
      kept: true,
      dice,
    });
    return total;
  }

  #dice(term: DiceTerm, count: number, faces: Faces): LiveDie[] {
    const { position } = term;
    const { rng } = this.#settings;
    let dice = throwDice(rng, count, faces);
    for (const modifier of term.modifiers) {
      if ((this.#looks += dice.length) > MAX_LOOKS) {
        fail("limit", "too many modifiers for so many dice", position);
      }
      dice = modify(dice, modifier, highestOf(faces), position, () => {
        checkDraws(++this.#drawn, this.#settings, position);
        return throwDie(rng, faces);
      });
    }
    if (term.success) markCounted(dice, term);
    return dice;
  }

  #group({ members, keeps, position }: Group): number {
    const terms = this.#terms ?? [];
    let kept = members.map((member) => {
      const first = terms.length;
      return { value: this.total(member), terms: terms.slice(first) };
    });
    for (const keep of keeps) {
      const dropped = losers(keep, kept);
      for (const term of dropped.flatMap((member) => member.terms)) term.kept = false;
      kept = kept.filter((member) => !dropped.includes(member));
    }
    return kept.reduce((total, { value }) => safe(total + value, position), 0);
  }
}
