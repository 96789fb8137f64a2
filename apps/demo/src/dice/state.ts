import { ATTACK_MODES, DIALECTS, type AttackMode, type Dialect } from "@kata/dnd";
import * as v from "valibot";
import { VIEWS, type View } from "../odds/comparison.ts";
import type { Fields } from "../shell/links.ts";

/** As many as there are colours that can be told apart. */
export const MOST_EXPRESSIONS = 4;

/** The attack calculator's fields, as typed. */
export interface Attack {
  readonly bonus: string;
  readonly ac: string;
  readonly damage: string;
  readonly mode: AttackMode;
  readonly critical: string;
}

export interface DiceState {
  readonly notations: readonly string[];
  readonly view: View;
  readonly dialect: Dialect;
  readonly attack: Attack;
}

const FRESH: DiceState = {
  notations: ["4d6kh3", "3d6"],
  view: "exactly",
  dialect: "default",
  attack: { bonus: "7", ac: "15", damage: "2d6+4", mode: "normal", critical: "20" },
};

// A link may leave a field out, so these defaults are part of the format.
const Link = v.object({
  d: v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(MOST_EXPRESSIONS)),
  view: v.optional(v.picklist(VIEWS), FRESH.view),
  dialect: v.optional(v.picklist(DIALECTS), FRESH.dialect),
  bonus: v.optional(v.string(), FRESH.attack.bonus),
  ac: v.optional(v.string(), FRESH.attack.ac),
  damage: v.optional(v.string(), FRESH.attack.damage),
  mode: v.optional(v.picklist(ATTACK_MODES), FRESH.attack.mode),
  critical: v.optional(v.string(), FRESH.attack.critical),
});

export const diceLink = {
  fresh: (): DiceState => FRESH,
  read(params: URLSearchParams): DiceState {
    const given = { ...Object.fromEntries(params), d: params.getAll("d") };
    const { d, view, dialect, ...attack } = v.parse(Link, given);
    return { notations: d, view, dialect, attack };
  },
  write: ({ notations, view, dialect, attack }: DiceState): Fields => ({
    d: notations,
    view,
    dialect,
    ...(attack === FRESH.attack ? {} : attack),
  }),
};
