import { ATTACK_MODES, dice, type AttackOptions, type Dialect } from "@kata/dnd";
import type { VNode } from "preact";
import { useJob } from "../odds/use-job.ts";
import { attempt } from "../ui/attempt.ts";
import { named, Select } from "../ui/choices.tsx";
import { Figures } from "../ui/figures.tsx";
import { NotationField } from "../ui/notation-field.tsx";
import { decimal, percent } from "../ui/numbers.ts";
import { Chart } from "./chart.tsx";
import type { Attack } from "./state.ts";

interface Props {
  readonly attack: Attack;
  readonly dialect: Dialect;
  readonly onChange: (attack: Attack) => void;
}

export function AttackPanel({ attack, dialect, onChange }: Props): VNode {
  // An attack, unlike a roll, may start with a plus.
  const [bonusFault, damageFault] = [attack.bonus, attack.damage].map(
    (notation) => attempt(() => dice(notation.replace(/^\+/, " "), { dialect })).fault,
  );
  const isComplete = !bonusFault && !damageFault && attack.ac !== "" && attack.critical !== "";
  const { output, isBusy } = useJob(
    "attack",
    isComplete ? { ...optionsOf(attack), dialect } : undefined,
  );
  const result = isComplete ? output?.value : undefined;
  const set = (change: Partial<Attack>): void => onChange({ ...attack, ...change });

  const numberField = (label: string, name: "ac" | "critical"): VNode => (
    <label class="field">
      {label}
      <input
        type="number"
        value={attack[name]}
        onInput={(event) => set({ [name]: event.currentTarget.value })}
      />
    </label>
  );

  return (
    <section class="card halves attack" aria-labelledby="attack-title">
      <div class="stack">
        <h2 id="attack-title">Attack calculator</h2>
        <div class="attack-fields">
          <NotationField
            label="Attack bonus"
            value={attack.bonus}
            fault={bonusFault}
            onInput={(bonus) => set({ bonus })}
          />
          <NotationField
            label="Damage"
            value={attack.damage}
            fault={damageFault}
            onInput={(damage) => set({ damage })}
          />
        </div>
        <div class="attack-fields">
          {numberField("Armor class", "ac")}
          {numberField("Critical from", "critical")}
          <Select
            label="The d20"
            value={attack.mode}
            options={named(ATTACK_MODES)}
            onChange={(mode) => set({ mode })}
          />
        </div>
        <div role="status" aria-busy={isComplete && isBusy}>
          {result ? (
            <Figures
              of={{
                Hits: percent(result.hitChance),
                Criticals: percent(result.criticalChance),
                "Mean damage": decimal(result.mean),
              }}
            />
          ) : (
            <p class="hint">
              {isComplete ? output?.fault?.message : "Complete the fields to see the odds."}
            </p>
          )}
        </div>
      </div>
      {result && (
        <div class="stack">
          <p class="hint">The chance of dealing at least this much damage</p>
          <Chart comparison={result.damage} view="at-least" />
        </div>
      )}
    </section>
  );
}

export function optionsOf({ bonus, ac, damage, mode, critical }: Attack): AttackOptions {
  return { bonus, armorClass: Number(ac), damage, mode, criticalOn: Number(critical) };
}
