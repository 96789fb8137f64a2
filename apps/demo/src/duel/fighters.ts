import { Character, Rogue, Wizard } from "@kata/characters";
import * as v from "valibot";
import type { Fields } from "../shell/links.ts";

export const TYPE_NAMES = ["character", "wizard", "rogue"] as const;
export type TypeName = (typeof TYPE_NAMES)[number];

const TYPES = { character: Character, wizard: Wizard, rogue: Rogue };

export interface Fighter {
  readonly type: TypeName;
  readonly name: string;
}

export interface Pairing {
  readonly first: Fighter;
  readonly second: Fighter;
}

/** Equal names are numbered, so that the story is clear. */
export function createPair({ first, second }: Pairing): readonly [Character, Character] {
  const pair = [create(first), create(second)] as const;
  if (pair[0].name === pair[1].name) pair.forEach((each, at) => (each.name += ` ${at + 1}`));
  return pair;
}

/** A fighter without a name goes by its type. */
export function create({ type, name }: Fighter): Character {
  return new TYPES[type](name.trim() || type);
}

export const pairingLink = {
  fresh: (): Pairing => ({
    first: { type: "wizard", name: "Merlin" },
    second: { type: "rogue", name: "Vex" },
  }),
  read: (params: URLSearchParams): Pairing => ({
    first: fighterOf(params.get("first")),
    second: fighterOf(params.get("second")),
  }),
  write: ({ first, second }: Pairing): Fields => ({
    first: `${first.type}:${first.name}`,
    second: `${second.type}:${second.name}`,
  }),
};

function fighterOf(text: string | null): Fighter {
  const [type, ...name] = (text ?? "").split(":");
  return { type: v.parse(v.picklist(TYPE_NAMES), type), name: name.join(":") };
}
