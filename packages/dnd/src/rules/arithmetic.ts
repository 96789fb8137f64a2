import { fail } from "../error.ts";
import type { Binary, Comparator, Group } from "../notation/tree.ts";

/** Every value passes through here, so none is rounded in silence and none is -0. */
export function safe(value: number, position: number): number {
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value + 0;
  return fail("limit", "a value goes beyond the safe integers", position);
}

/** What a group is worth, given the sum of its kept members. */
export function valueOfGroup({ name }: Group, sum: number): number {
  return name === "-" || (name === "abs" && sum < 0) ? 0 - sum : sum;
}

export function operate(node: Binary, left: number, right: number): number {
  const { operator, position } = node;
  if (operator === "+") return safe(left + right, position);
  if (operator === "-") return safe(left - right, position);
  if (operator === "*") return safe(left * right, position);
  if (operator === "/") return safe(divide(node, left, right), position);
  return Number(compare(operator, left, right));
}

function divide({ rounding = "floor", position }: Binary, left: number, right: number): number {
  if (right === 0) fail("invalid", "this divides by zero", position);
  // The remainder is exact, while a large quotient has no room for its fraction.
  const remainder = left % right;
  return (left - remainder) / right + Math[rounding](remainder / right);
}

export function compare(comparator: Comparator, left: number, right: number): boolean {
  if (left === right) return comparator.endsWith("=");
  return comparator.startsWith(left < right ? "<" : ">");
}
