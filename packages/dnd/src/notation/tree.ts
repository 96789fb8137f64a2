// The syntax tree. Rolls and odds both work from it, and no trace of a dialect is left in it.

export type Expression = number | Variable | Binary | Group | DiceTerm;

export interface Variable {
  readonly kind: "variable";
  readonly name: string;
  readonly position: number;
}

/** Longest first, as they are tried in this order. */
export const COMPARATORS = ["<=", ">=", "<", ">", "="] as const;
export type Comparator = (typeof COMPARATORS)[number];

export type Rounding = "floor" | "ceil" | "round";

export type Operator = "+" | "-" | "*" | "/" | Comparator;

export interface Binary {
  readonly kind: "binary";
  readonly operator: Operator;
  readonly left: Expression;
  readonly right: Expression;
  readonly position: number;
  /** How a division rounds. The default is down. */
  readonly rounding?: Rounding;
}

export const FUNCTIONS = ["min", "max", "abs", "floor", "ceil", "round"] as const;

/**
 * The sum of the members that are kept: `{a,b}kh1`. That covers all that encloses expressions,
 * since `max(a,b)` keeps the highest, and `(a)`, `abs(a)` and `-a` have one member.
 */
export interface Group {
  readonly kind: "group";
  readonly name: "{" | "" | "-" | (typeof FUNCTIONS)[number];
  readonly members: readonly Expression[];
  readonly keeps: readonly Keep[];
  readonly position: number;
}

/** A die: the number of its sides, or its faces one by one. */
export type Faces = number | readonly number[];

export interface DiceTerm {
  readonly kind: "dice";
  readonly count: number | Group;
  readonly sides: Faces | Group;
  readonly modifiers: readonly Modifier[];
  /** With this, the term counts its dice instead of adding them. */
  readonly success: Condition | null;
  readonly failure: Condition | null;
  readonly label: string | null;
  readonly position: number;
  /** The canonical spelling, where it is known without formatting. */
  readonly notation?: string;
}

export interface Condition {
  readonly comparator: Comparator;
  readonly target: number;
}

export type Modifier = Keep | Clamp | Reroll | Explode;

export interface Keep {
  readonly kind: "keep";
  readonly keyword: "kh" | "kl" | "dh" | "dl";
  readonly amount: number;
}

export interface Clamp {
  readonly kind: "clamp";
  readonly keyword: "min" | "max";
  readonly amount: number;
}

export interface Reroll {
  readonly kind: "reroll";
  readonly keyword: "ro" | "rr";
  /** A die that meets any of these is rerolled. */
  readonly conditions: readonly Condition[];
}

export interface Explode {
  readonly kind: "explode";
  readonly keyword: "!" | "!!" | "!p";
  /** One, or none if the highest face explodes. */
  readonly conditions: readonly Condition[];
}

/** Something that is still being built. */
export type Draft<Node> = { -readonly [Key in keyof Node]: Node[Key] };

export function binary(
  operator: Operator,
  left: Expression,
  right: Expression,
  position: number,
): Binary {
  return { kind: "binary", operator, left, right, position };
}

export function keep(keyword: Keep["keyword"], amount = 1): Keep {
  return { kind: "keep", keyword, amount };
}

export function is<Kind extends string>(
  kind: Kind,
  node: Expression | Faces,
): node is Extract<Expression, { kind: Kind }> {
  return (node as { kind?: string }).kind === kind;
}
