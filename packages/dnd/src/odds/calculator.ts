import { parse } from "../notation/parse.ts";
import { is, type DiceTerm, type Expression, type Faces } from "../notation/tree.ts";
import { valueOf, type Settings } from "../options.ts";
import { operate, valueOfGroup } from "../rules/arithmetic.ts";
import { checkCount, checkDie, checkDraws, faceAt, sidesOf } from "../rules/faces.ts";
import { depthsOf } from "./depth.ts";
import { foresee } from "./foresee.ts";
import { groupOdds } from "./group.ts";
import { comparisonOf } from "./order.ts";
import { sumOf, type Batch } from "./sum.ts";
import {
  certain,
  combine,
  Counter,
  flatMap,
  map,
  tallyOf,
  type Entry,
  type Tally,
} from "./tally.ts";
import { termOdds } from "./term.ts";
import { storage, Work } from "./work.ts";

/** Works out the odds of expressions, all within one limit of work. */
export class Calculator {
  readonly work: Work;
  /** An upper bound on the chance that any explosion so far was cut off. */
  truncated = 0;
  readonly #settings: Settings;
  readonly #explodeDepth: number | undefined;

  constructor(settings: Settings, explodeDepth: number | undefined) {
    this.work = new Work(settings.work);
    this.#settings = settings;
    this.#explodeDepth = explodeDepth;
  }

  /** Parses notation, and refuses at once what is plainly too large. */
  read(notation: unknown): Expression {
    const { tree } = parse(notation, this.#settings);
    foresee(tree, this.work);
    return tree;
  }

  tally(node: Expression): Tally {
    return typeof node === "number"
      ? certain(node)
      : sumOf(this.#addends(node), node.position, this.work);
  }

  /** Leaves a sum in pieces, since all its dice are best added in one go. */
  #addends(node: Expression): Batch[] {
    const { work } = this;
    if (typeof node === "number") return [[certain(node), 1]];
    if (node.kind === "dice") return [this.#term(node)];
    if (node.kind === "variable") return this.#addends(valueOf(node, this.#settings));
    if (node.kind === "group") {
      const members = node.members.map((member) => this.tally(member));
      return [[map(groupOdds(node, members, work), (sum) => valueOfGroup(node, sum), work), 1]];
    }
    const { operator, left, right } = node;
    if (operator === "+" || operator === "-") {
      const signed = ([die, count]: Batch): Batch => [
        map(die, (b) => operate(node, 0, b), work),
        count,
      ];
      return [...this.#addends(left), ...this.#addends(right).map(signed)];
    }
    const [first, second] = [this.tally(left), this.tally(right)];
    const tally =
      operator === "*" || operator === "/"
        ? combine(first, second, (a, b) => operate(node, a, b), work)
        : comparisonOf(first, operator, second, work);
    return [[tally, 1]];
  }

  #term(term: DiceTerm): Batch {
    const { work } = this;
    const { sides, modifiers, position } = term;
    const counts = this.tally(term.count);
    checkCount(counts.min, position);
    checkDraws(counts.max, this.#settings, position);
    const sizes = this.tally(is("group", sides) ? sides : 0);

    // Only one count and one size come up, so the worst of them bounds the truncation.
    const before = this.truncated;
    const batchOf = (count: number, size: number): Batch => {
      const die = is("group", sides) ? checkDie(size, term) : sides;
      if (count === 0) return [certain(0), 1];
      const faces = this.#faces(die);
      const { depths, truncated } = depthsOf(modifiers, faces, this.#explodeDepth, work);
      this.truncated = Math.max(this.truncated, before + count * truncated);
      return termOdds(term, count, { faces, depths, position, work });
    };
    if (counts.min === counts.max && sizes.min === sizes.max) return batchOf(counts.min, sizes.min);

    work.foresee(storage((counts.entries.length * sizes.entries.length ** 2) / 2));
    const ofCount = (count: number): Tally =>
      flatMap(sizes, (size) => sumOf([batchOf(count, size)], position, work), work);
    return [flatMap(counts, ofCount, work), 1];
  }

  #faces(faces: Faces): Tally {
    const length = sidesOf(faces);
    this.work.spend(storage(length));
    const entries = Array.from({ length }, (_, at): Entry => [faceAt(faces, at + 1), 1n]);
    // Only listed faces can repeat, or be out of order.
    return length === faces ? tallyOf(entries) : new Counter(this.work, 0).add(entries).tally();
  }
}
