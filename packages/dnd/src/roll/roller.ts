import { formatTerm } from "../notation/format.ts";
import { is } from "../notation/tree.ts";
import type { DiceTerm, Draft, Expression, Faces, Group } from "../notation/tree.ts";
import { valueOf, type Settings } from "../options.ts";
import { draw } from "../random/rng.ts";
import { operate, safe, valueOfGroup } from "../rules/arithmetic.ts";
import { checkCount, checkDie, checkDraws, faceAt, highestOf, sidesOf } from "../rules/faces.ts";
import { losers, scoreOf } from "../rules/modifiers.ts";
import { freshDie, markCounted, modify, type LiveDie } from "./pool.ts";
import type { RolledTerm } from "./result.ts";

/** Makes one roll. It walks the tree from left to right, and draws as it goes. */
export class Roller {
  /** The dice terms in the order rolled, if the work is wanted. */
  readonly #terms: Draft<RolledTerm>[] | undefined;
  readonly #settings: Settings;
  #drawn = 0;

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

    let total = 0;
    // With no work to show and nothing to modify, no die need be kept.
    if (!this.#terms && modifiers.length === 0) {
      for (let thrown = 0; thrown < count; thrown++) {
        total = safe(total + scoreOf(term, this.#face(faces)), position);
      }
      return total;
    }
    const dice = this.#dice(term, count, faces);
    for (const die of dice) if (die.kept) total = safe(total + scoreOf(term, die.value), position);
    this.#terms?.push({ notation: formatTerm(term), label: term.label, total, kept: true, dice });
    return total;
  }

  #dice(term: DiceTerm, count: number, faces: Faces): LiveDie[] {
    const { position } = term;
    const sides = sidesOf(faces);
    let dice = new Array<LiveDie>(count);
    for (let at = 0; at < count; at++) dice[at] = freshDie(sides, this.#face(faces));
    for (const modifier of term.modifiers) {
      dice = modify(dice, modifier, highestOf(faces), position, () => {
        checkDraws(++this.#drawn, this.#settings, position);
        return freshDie(sides, this.#face(faces));
      });
    }
    if (term.success) markCounted(dice, term);
    return dice;
  }

  #face(faces: Faces): number {
    return faceAt(faces, draw(this.#settings.rng, sidesOf(faces)));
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
