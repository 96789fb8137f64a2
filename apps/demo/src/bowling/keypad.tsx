import type { Choice, Game, Roll } from "@kata/bowling";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { announce } from "../ui/announce.tsx";
import { Button } from "../ui/button.tsx";

const KEYS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "-", "/", "X"];
const KEY_NAMES: Readonly<Record<string, string>> = { "-": "Miss", "/": "Spare", X: "Strike" };

interface Props {
  readonly game: Game;
  readonly onRoll: (roll: Roll) => void;
  readonly onUndo: (() => void) | undefined;
}

/** Offers the game's legal balls, on screen and on the keyboard. */
export function Keypad({ game, onRoll, onUndo }: Props): VNode {
  const [splitAt, setSplitAt] = useState<Game>();
  const isSplit = splitAt === game;
  const { choices } = game;

  function actionOf(key: string): (() => void) | undefined {
    if (key === "S") {
      return choices.some(({ split }) => split)
        ? () => setSplitAt(isSplit ? undefined : game)
        : undefined;
    }
    const choice = choices.find((ball) => ball.split === isSplit && isMeant(key, ball));
    return choice && (() => onRoll(choice.roll));
  }

  useKeys((key) => {
    if (key === "BACKSPACE") onUndo?.();
    else if (/^[\d\-/XFS]$/.test(key))
      (actionOf(key) ?? (() => announce(`${key} is not possible now.`)))();
    else return false;
    return true;
  });

  return (
    <div class="keypad" role="group" aria-label="Keypad">
      {KEYS.map((key) => (
        <Button key={key} class="key" aria-label={KEY_NAMES[key] ?? key} onClick={actionOf(key)}>
          <span class={isSplit && actionOf(key) ? "split" : undefined}>{key}</span>
        </Button>
      ))}
      <Button onClick={actionOf("F")}>Foul</Button>
      <Button onClick={actionOf("S")} aria-pressed={isSplit}>
        Split
      </Button>
      <Button onClick={onUndo}>Undo</Button>
    </div>
  );
}

/** A digit means its count even where the sheet shows a mark, as for 3 after 7. */
function isMeant(key: string, { symbol, roll }: Choice): boolean {
  return symbol === key || (typeof roll === "number" && String(roll) === key);
}

/** Hands on each key, in capitals, that is typed outside a field. `handle` says if it used it. */
function useKeys(handle: (key: string) => boolean): void {
  // Before the paint, so that a fast second key never meets the game as it was before the first.
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent): void {
      const isTyping = event.target instanceof Element && event.target.matches("input, select");
      if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      if (handle(event.key.toUpperCase())) event.preventDefault();
    }
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}
