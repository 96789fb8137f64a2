import { ballBoxes, type Frame, type Game } from "@kata/bowling";
import type { VNode } from "preact";
import { frameInWords } from "./words.ts";

interface Props {
  readonly name: string;
  readonly game: Game;
  /** The frame that the next ball goes into, if it is this bowler's. */
  readonly activeFrame?: number | undefined;
  /** A frame that is being corrected, as far as it has been entered again. */
  readonly draft?: Frame | undefined;
  readonly onCorrect?: ((frame: number) => void) | undefined;
}

export function Sheet({ name, game, activeFrame, draft, onCorrect }: Props): VNode {
  const boxes = ballBoxes(game.rules);
  return (
    <article class="card sheet" data-active={activeFrame !== undefined}>
      <header>
        <h2>{name}</h2>
        <p class="best">{game.isComplete ? "Final" : `Best possible ${game.maxScore}`}</p>
        <p class="score">
          <span class="unseen">Score </span>
          {game.score}
        </p>
      </header>
      <ol class="frames">
        {game.frames.map((frame, at) => (
          <li
            key={frame.number}
            data-active={frame.number === activeFrame}
            style={{ flexGrow: boxes[at] }}
          >
            <span class="unseen">{frameInWords(frame)}</span>
            <FrameBox
              frame={draft?.number === frame.number ? draft : frame}
              boxes={boxes[at] ?? 0}
            />
            {onCorrect && frame.balls.length > 0 && (
              <button
                aria-label={`Correct frame ${frame.number} of ${name}`}
                title="Correct this frame"
                onClick={() => onCorrect(frame.number)}
              />
            )}
          </li>
        ))}
      </ol>
    </article>
  );
}

function FrameBox({ frame, boxes }: { frame: Frame; boxes: number }): VNode {
  return (
    <div aria-hidden="true">
      <div class="frame-number">{frame.number}</div>
      <div class="balls">
        {Array.from({ length: boxes }, (_, at) => frame.balls[at]).map((ball) => (
          <div data-symbol={ball?.symbol}>
            <span class={ball?.split ? "split" : undefined}>{ball?.symbol}</span>
          </div>
        ))}
      </div>
      <div class="total">{frame.total}</div>
    </div>
  );
}
