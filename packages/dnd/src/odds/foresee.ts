// Sizes that are plain from the text are charged first, so that `1d1000000*1d1000000` is refused
// before either die is built.
import { reachOf } from "../notation/reach.ts";
import type { Expression } from "../notation/tree.ts";
import { OVERHEAD } from "./tally.ts";
import { storage, type Work } from "./work.ts";

/** Gives a number of outcomes that the expression is sure to reach. */
export function foresee(node: Expression, work: Work): number {
  if (typeof node === "number" || node.kind === "variable") return 1;
  if (node.kind === "group") {
    const [first = 1] = node.members.map((member) => foresee(member, work));
    return node.name === "" ? first : 1;
  }
  if (node.kind === "binary") {
    const [left, right] = [foresee(node.left, work), foresee(node.right, work)];
    if (node.operator === "+" || node.operator === "-") return left + right - 1;
    if (node.operator === "*" || node.operator === "/") work.foresee(OVERHEAD * left * right);
    return 1;
  }
  const { sides, success, modifiers } = node;
  const losesFaces = modifiers.some(({ kind, keyword }) => kind === "clamp" || keyword === "rr");
  if (typeof sides !== "number" || success || losesFaces) return 1;
  const { fewest } = reachOf(node);
  const outcomes = fewest * (sides - 1) + 1;
  work.foresee(storage(outcomes, fewest * Math.log2(sides)));
  return outcomes;
}
