import { Game } from "@kata/bowling";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { announce } from "../ui/announce.tsx";
import { attempt } from "../ui/attempt.ts";
import { Select } from "../ui/choices.tsx";
import { NotationField } from "../ui/notation-field.tsx";
import { rulesOf, withBowler, type Match } from "./match.ts";

export function PasteMarks({
  match,
  onChange,
}: {
  match: Match;
  onChange: (match: Match) => void;
}): VNode {
  const [marks, setMarks] = useState("");
  const [chosen, choose] = useState(0);
  const index = Math.min(chosen, match.length - 1);
  const { value: game, fault } = attempt(() => Game.parse(marks, { rules: rulesOf(match) }));
  const isReady = game !== undefined && game.rolls.length > 0;

  function submit(event: Event): void {
    event.preventDefault();
    if (!isReady) return;
    onChange(withBowler(match, index, { game }));
    setMarks("");
    announce(`Marks entered, for a score of ${game.score}.`);
  }

  return (
    <details>
      <summary>Paste a game as marks</summary>
      <form class="stack" onSubmit={submit}>
        <NotationField
          label="Marks"
          value={marks}
          placeholder="X 7/ 9- (8)1"
          fault={fault}
          onInput={setMarks}
        />
        <div class="row">
          <Select
            label="For"
            value={String(index)}
            options={match.map(({ name }, at) => [String(at), name])}
            onChange={(at) => choose(Number(at))}
          />
          <button class="primary" aria-disabled={!isReady}>
            Use these marks
          </button>
        </div>
      </form>
    </details>
  );
}
