import type { Game, Roll } from "@kata/bowling";
import type { ComponentChildren, VNode } from "preact";
import { Keypad } from "./keypad.tsx";
import { PinDeck } from "./pin-deck.tsx";

interface Props {
  readonly title: string;
  readonly isCorrection: boolean;
  readonly game: Game;
  /** In words. On a phone, the sheet that it went on may be out of sight. */
  readonly lastBall: string | undefined;
  readonly onRoll: (roll: Roll) => void;
  readonly onUndo: (() => void) | undefined;
  readonly children?: ComponentChildren;
}

/** Where the next ball is entered. */
export function Pad({
  title,
  isCorrection,
  game,
  lastBall,
  onRoll,
  onUndo,
  children,
}: Props): VNode {
  const { next } = game;
  return (
    <section id="pad" class="card pad" aria-label="Enter a ball" tabIndex={-1}>
      <header>
        <div>
          <p class="eyebrow">
            {next
              ? `${isCorrection ? "Correcting frame" : "Frame"} ${next.frame} · ball ${next.ball}`
              : "Game over"}
          </p>
          <h2>{title}</h2>
        </div>
        {children}
      </header>
      {next && <PinDeck game={game} onRoll={onRoll} />}
      <Keypad game={game} onRoll={onRoll} onUndo={onUndo} />
      {lastBall && <p class="hint">Last ball by {lastBall}</p>}
      <p class="hint keys-hint">
        Or type <kbd>0</kbd>–<kbd>9</kbd> <kbd>X</kbd> <kbd>/</kbd> <kbd>F</kbd>, <kbd>S</kbd>{" "}
        before a split, and <kbd>Backspace</kbd> to undo.
      </p>
    </section>
  );
}
