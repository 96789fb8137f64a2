import { expectTypeOf, test } from "vitest";
import {
  createWizard,
  duel,
  evasion,
  Rogue,
  Wizard,
  type CharacterLike,
  type Combatant,
} from "../src/index.ts";

test("classes and factories are interchangeable", () => {
  expectTypeOf(new Wizard()).toExtend<CharacterLike>();
  expectTypeOf(createWizard()).toExtend<Combatant>();
});

test("the winner keeps the type of the two who fought", () => {
  expectTypeOf(duel(new Wizard(), new Rogue()).winner).toEqualTypeOf<Wizard | Rogue | null>();
});

test("mistakes do not compile", () => {
  // @ts-expect-error -- no such option
  evasion({ every: 3 });
  // @ts-expect-error -- results are readonly
  duel(new Wizard(), new Rogue()).turns.length = 0;
});
