import {
  Character,
  createCharacter,
  createRogue,
  createWizard,
  Rogue,
  Wizard,
  type CharacterLike,
} from "../src/index.ts";

type Create = (name?: string) => CharacterLike;

/** Each type, made both ways. */
export const TYPES = {
  character: [(name) => new Character(name), createCharacter],
  wizard: [(name) => new Wizard(name), createWizard],
  rogue: [(name) => new Rogue(name), createRogue],
} satisfies Record<string, [Create, Create]>;

export const attackTimes = (times: number, hero: CharacterLike) =>
  Array.from({ length: times }, () => hero.attack());

/** Lets a test pass what plain JavaScript could. */
export const untyped = (value: unknown) => value as never;
