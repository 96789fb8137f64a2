import { ABILITIES, type Ability, type Character } from "@kata/dnd";
import type { VNode } from "preact";
import { capitalised } from "../ui/choices.tsx";
import { DiceTray } from "../ui/dice-tray.tsx";
import { Figures } from "../ui/figures.tsx";
import { signed } from "../ui/numbers.ts";
import { Luck } from "./luck.tsx";
import type { Recipe } from "./recipe.ts";

export function Sheet({ hero, recipe }: { hero: Character; recipe: Recipe }): VNode {
  const { characterClass, level, hitpoints, hitDie, proficiencyBonus } = hero;
  return (
    <article class="card stack hero" aria-label="Character sheet">
      <header>
        <div>
          <p class="eyebrow">
            {characterClass ? `Level ${String(level)} ${characterClass}` : "No class"}
          </p>
          <h2>{recipe.name.trim() || "Nameless hero"}</h2>
        </div>
        <Figures
          of={{
            Hitpoints: hitpoints,
            "Hit die": hitDie && `d${hitDie}`,
            Proficiency: proficiencyBonus && signed(proficiencyBonus),
          }}
        />
      </header>
      <div class="abilities" key={recipe.seed}>
        {ABILITIES.map((ability) => (
          <AbilityBox key={ability} hero={hero} ability={ability} />
        ))}
      </div>
      <Luck scores={hero.baseScores} method={recipe.method} />
    </article>
  );
}

function AbilityBox({ hero, ability }: { hero: Character; ability: Ability }): VNode {
  const [score, base, save] = [
    hero[ability],
    hero.baseScores[ability],
    hero.savingThrows?.[ability],
  ];
  return (
    <div class="ability">
      <h3>{capitalised(ability)}</h3>
      <p class="ability-score">
        <b>{score}</b>
        <span class="modifier">
          <span class="unseen"> modifier </span>
          {signed(hero.modifiers[ability])}
        </span>
      </p>
      {save !== undefined && (
        <p class="save">
          Save {signed(save)}
          {hero.proficientSaves?.includes(ability) && <b> · proficient</b>}
        </p>
      )}
      {hero.dice[ability].length > 0 && <DiceTray dice={hero.dice[ability]} />}
      {score !== base && (
        <p class="hint">
          {base}, boosted by {score - base}
        </p>
      )}
    </div>
  );
}
