import { MAX_HEALTH, type Character, type Turn } from "@kata/characters";
import type { VNode } from "preact";
import { named, Select } from "../ui/choices.tsx";
import { TYPE_NAMES, type Fighter, type TypeName } from "./fighters.ts";

const HEADGEAR: Record<TypeName, string> = {
  character: "M29 52a21 23 0 0 1 42 0v10h-7V47H53v13h-6V47H36v15h-7ZM47 20h6v12h-6Z",
  wizard:
    "M18 47q6-5 15-6L54 8q5 18 13 33 9 1 15 6-32 7-64 0ZM36 63q14 7 28 0-3 16-14 24-11-8-14-24Z",
  rogue:
    "M50 18Q25 33 26 60q2 14 24 20 22-6 24-20 1-27-24-42ZM35 58q1-11 15-15 14 4 15 15-15 4-30 0Z",
};

interface Props {
  readonly side: 0 | 1;
  readonly fighter: Fighter;
  readonly character: Character;
  /** The turn on show, and its number. Before the first there is none. */
  readonly turn: Turn | undefined;
  readonly step: number;
  readonly onChange: (fighter: Fighter) => void;
}

export function Corner({ side, fighter, character, turn, step, onChange }: Props): VNode {
  const health = turn?.health[side] ?? MAX_HEALTH;
  const lost = turn?.lost[side] ?? 0;
  const move = turn?.attacker === side ? "attack" : turn?.move;
  const isProtected = turn?.isProtected[side] === true || move === "spell";
  return (
    <div class="corner" data-side={side} data-type={fighter.type}>
      <p class="speech">{character.talk()}</p>
      <div
        key={step}
        class="figure"
        data-move={move}
        data-protected={isProtected}
        data-down={health === 0}
      >
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <path class="gear" d="M18 100q2-25 32-27 30 2 32 27Z" />
          <circle class="face" cx="50" cy="54" r="18" />
          <path class="gear" fill-rule="evenodd" d={HEADGEAR[fighter.type]} />
          <path class="eyes" d="M42 54h.01M58 54h.01" />
        </svg>
        {lost > 0 && <span class="lost">−{lost}</span>}
      </div>
      <p class="moves">
        {move && <span class="tag">{move}</span>}
        {isProtected && move !== "spell" && <span class="tag">spell up</span>}
      </p>
      <div
        class="health"
        role="meter"
        aria-label={`Health of ${character.name}`}
        aria-valuemin={0}
        aria-valuemax={MAX_HEALTH}
        aria-valuenow={health}
      >
        <div style={{ width: `${(100 * health) / MAX_HEALTH}%` }} />
      </div>
      <p class="health-figure">
        <b>{health}</b> / {MAX_HEALTH}
      </p>
      <div class="row">
        <Select
          label={`Fighter ${side + 1}`}
          value={fighter.type}
          options={named(TYPE_NAMES)}
          onChange={(type) => onChange({ ...fighter, type })}
        />
        <label class="field">
          Name {side + 1}
          <input
            value={fighter.name}
            maxLength={30}
            onInput={(event) => onChange({ ...fighter, name: event.currentTarget.value })}
          />
        </label>
      </div>
    </div>
  );
}
