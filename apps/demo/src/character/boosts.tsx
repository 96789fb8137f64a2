import { ABILITIES, BOOST_PATTERNS, type Ability } from "@kata/dnd";
import type { VNode } from "preact";
import { named, Select } from "../ui/choices.tsx";
import { signed } from "../ui/numbers.ts";
import type { Boost } from "./recipe.ts";

const PATTERNS = [[], ...BOOST_PATTERNS];

export function Boosts({
  boosts,
  onChange,
}: {
  boosts: readonly Boost[];
  onChange: (boosts: Boost[]) => void;
}): VNode {
  function choosePattern(name: string): void {
    const amounts = PATTERNS.find((pattern) => nameOf(pattern) === name) ?? [];
    const abilities = [...new Set([...boosts.map(([ability]) => ability), ...ABILITIES])];
    onChange(amounts.map((amount, at) => [abilities[at] ?? ABILITIES[0], amount]));
  }

  /** Choosing an ability that has another boost swaps the two. */
  function move(from: Ability, to: Ability): void {
    const swaps: Partial<Record<Ability, Ability>> = { [from]: to, [to]: from };
    onChange(boosts.map(([ability, amount]) => [swaps[ability] ?? ability, amount]));
  }

  return (
    <div class="form-grid">
      <Select
        label="Background boosts"
        value={nameOf(boosts.map(([, amount]) => amount))}
        options={named(PATTERNS.map(nameOf))}
        onChange={choosePattern}
      />
      {boosts.map(([ability, amount], at) => (
        <Select
          key={at}
          label={`Boost ${at + 1}: ${signed(amount)} to`}
          value={ability}
          options={named(ABILITIES)}
          onChange={(to) => move(ability, to)}
        />
      ))}
    </div>
  );
}

function nameOf(amounts: readonly number[]): string {
  return amounts.map(signed).join(", ") || "none";
}
