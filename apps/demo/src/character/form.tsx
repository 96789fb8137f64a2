import {
  CHARACTER_CLASSES,
  DEFAULT_METHOD,
  MAX_LEVEL,
  NAMED_METHODS,
  type Character,
} from "@kata/dnd";
import type { VNode } from "preact";
import type { Attempt } from "../ui/attempt.ts";
import { capitalised, named, Select } from "../ui/choices.tsx";
import { NotationField } from "../ui/notation-field.tsx";
import { Boosts } from "./boosts.tsx";
import { PointBuy } from "./point-buy.tsx";
import type { Recipe } from "./recipe.ts";

const LEVELS = Array.from({ length: MAX_LEVEL }, (_, at) => String(at + 1));

interface Props {
  readonly recipe: Recipe;
  readonly hero: Attempt<Character>;
  readonly onChange: (change: Partial<Recipe>) => void;
}

export function Form({ recipe, hero, onChange }: Props): VNode {
  const namedMethod = NAMED_METHODS.find((name) => name === recipe.method);
  const textField = (label: string, name: "name" | "seed"): VNode => (
    <label class="field">
      {label}
      <input
        value={recipe[name]}
        maxLength={60}
        onInput={(event) => onChange({ [name]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <>
      <div class="form-grid">
        {textField("Name", "name")}
        {textField("Seed", "seed")}
        <Select
          label="Class"
          value={recipe.characterClass ?? "none"}
          options={named(["none", ...CHARACTER_CLASSES] as const)}
          onChange={(choice) =>
            onChange({ characterClass: choice === "none" ? undefined : choice })
          }
        />
        <Select
          label="Level"
          value={String(recipe.level)}
          options={named(LEVELS)}
          disabled={recipe.characterClass === undefined}
          onChange={(level) => onChange({ level: Number(level) })}
        />
      </div>
      <Select
        label="Method"
        value={namedMethod ?? DEFAULT_METHOD}
        options={[
          [DEFAULT_METHOD, "Roll dice"],
          ...NAMED_METHODS.map((name) => [name, capitalised(name.replace("-", " "))] as const),
        ]}
        onChange={(method) => onChange({ method, scores: undefined })}
      />
      {namedMethod === undefined && (
        <NotationField
          label="Dice for each score"
          value={recipe.method}
          fault={hero.fault}
          onInput={(method) => onChange({ method })}
        />
      )}
      {namedMethod === "point-buy" && hero.value && (
        <PointBuy scores={hero.value.baseScores} onChange={(scores) => onChange({ scores })} />
      )}
      <Boosts boosts={recipe.boosts} onChange={(boosts) => onChange({ boosts })} />
    </>
  );
}
