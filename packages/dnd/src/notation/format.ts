import { FUDGE_FACES } from "../rules/faces.ts";
import { is } from "./tree.ts";
import type { Condition, DiceTerm, Expression, Modifier, Variable } from "./tree.ts";

/** Gives what follows each term and variable. It is asked in the order in which they are rolled. */
type Note = (node: DiceTerm | Variable) => string;

/** The canonical spelling, in the default dialect. With notes, signs get spaces around them. */
export function format(node: Expression, note?: Note): string {
  if (typeof node === "number") return `${node}`;
  if (node.kind === "binary") {
    const gap = note || /[<=>]/.test(node.operator) ? " " : "";
    return format(node.left, note) + gap + node.operator + gap + format(node.right, note);
  }
  if (node.kind === "group") {
    const members = node.members.map((member) => format(member, note)).join(note ? ", " : ",");
    if (node.name === "{") return `{${members}}${formatModifiers(node.keeps)}`;
    return node.name === "-" ? `-${members}` : `${node.name}(${members})`;
  }
  const text =
    node.kind === "dice"
      ? formatTerm(node, note) + (node.label ? `[${node.label}]` : "")
      : `@${node.name}`;
  return note ? `${text} ${note(node)}` : text;
}

/** A dice term without its label. */
export function formatTerm(term: DiceTerm, note?: Note): string {
  const { count, sides, modifiers, success, failure } = term;
  let text = `${format(count, note)}d`;
  if (typeof sides === "number" || is("group", sides)) text += format(sides, note);
  else text += sides === FUDGE_FACES ? "F" : `{${sides.join()}}`;
  text += formatModifiers(modifiers);
  if (success) text += `cs${success.comparator}${success.target}`;
  return failure ? `${text}f${formatCondition(failure)}` : text;
}

function formatModifiers(modifiers: readonly Modifier[]): string {
  let text = "";
  for (const modifier of modifiers) {
    const { keyword } = modifier;
    text += keyword;
    text +=
      "amount" in modifier
        ? `${modifier.amount}`
        : modifier.conditions.map(formatCondition).join(keyword);
  }
  return text;
}

function formatCondition({ comparator, target }: Condition): string {
  return comparator === "=" && target >= 0 ? `${target}` : `${comparator}${target}`;
}
