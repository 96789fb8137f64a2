import { dice, roll, type Dialect, type RollResult } from "@kata/dnd";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { announce } from "../ui/announce.tsx";
import { attempt, type Attempt, type Fault } from "../ui/attempt.ts";
import { Button } from "../ui/button.tsx";
import { DiceTray } from "../ui/dice-tray.tsx";
import { NotationField } from "../ui/notation-field.tsx";

interface Props {
  readonly slot: number;
  readonly notation: string;
  readonly dialect: Dialect;
  readonly oddsFault: Fault | undefined;
  readonly onInput: (notation: string) => void;
  readonly onRemove: (() => void) | false;
}

/** One line of notation, and its latest roll. */
export function Expression({
  slot,
  notation,
  dialect,
  oddsFault,
  onInput,
  onRemove,
}: Props): VNode {
  const [last, setLast] = useState<{
    notation: string;
    dialect: Dialect;
    count: number;
    outcome: Attempt<RollResult>;
  }>();
  const outcome =
    last?.notation === notation && last.dialect === dialect ? last.outcome : undefined;
  // Parsing is quick, so a slip shows at once, without waiting for the odds.
  const slip =
    notation.trim() === "" ? undefined : attempt(() => dice(notation, { dialect })).fault;

  // An empty line has just been added, to be typed in.
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (notation === "") form.current?.querySelector("input")?.focus();
  }, []);

  function throwDice(event: Event): void {
    event.preventDefault();
    const rolled = attempt(() => roll(notation, { dialect }));
    setLast({ notation, dialect, count: (last?.count ?? 0) + 1, outcome: rolled });
    announce(
      rolled.fault
        ? rolled.fault.message
        : `Rolled ${rolled.value.total}. ${rolled.value.toString()}`,
    );
  }

  return (
    <form ref={form} class="expression" data-slot={slot} onSubmit={throwDice}>
      <NotationField
        label={`Dice ${slot + 1}`}
        value={notation}
        placeholder="2d20kh1+5"
        fault={slip ?? outcome?.fault ?? oddsFault}
        onInput={onInput}
      />
      <button class="primary" aria-label={`Roll dice ${slot + 1}`}>
        Roll
      </button>
      <Button class="quiet" aria-label={`Remove dice ${slot + 1}`} onClick={onRemove}>
        ×
      </Button>
      {outcome?.value && <Rolled key={last?.count} result={outcome.value} />}
    </form>
  );
}

function Rolled({ result: { total, terms } }: { result: RollResult }): VNode {
  return (
    <div class="rolled">
      <p class="rolled-total">
        <span class="unseen">Total </span>
        {total}
      </p>
      {terms.map(({ notation, label, kept, dice }) => (
        <div>
          {(terms.length > 1 || label !== null) && (
            <p class="hint">
              {notation} {label} {!kept && "(dropped)"}
            </p>
          )}
          <DiceTray dice={dice} />
        </div>
      ))}
    </div>
  );
}
