import type { Roll } from "@kata/bowling";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { announce } from "../ui/announce.tsx";
import { Code, literal } from "../ui/code.tsx";
import { draftOf, turnOf, withBowler, type Bowler, type Correction, type Match } from "./match.ts";
import { Pad } from "./pad.tsx";
import { restart, Setup } from "./setup.tsx";
import { Sheet } from "./sheet.tsx";
import type { SavedMatch } from "./use-match.ts";
import { ballInWords, resultInWords, turnInWords } from "./words.ts";

export function Scoreboard({ match, change, undo }: SavedMatch): VNode | null {
  // A correction belongs to the match that it began in, and lapses if that changes.
  const [pending, setPending] = useState<Correction & { match: Match }>();
  const correction = pending?.match === match ? pending : undefined;
  const [last, setLast] = useState<{ match: Match; words: string }>();
  const index = correction?.bowler ?? Math.max(0, turnOf(match));
  const bowler = match[index];
  if (bowler === undefined) return null;
  const game = correction ? draftOf(bowler.game, correction) : bowler.game;

  const bowl = (roll: Roll): void => {
    const after = game.withRoll(roll);
    const ball = after.frames
      .flatMap(({ balls }) => balls)
      .slice(-1)
      .map(ballInWords)
      .join();
    const rolls = [...(correction?.rolls ?? []), roll];
    if (correction && after.next?.frame === correction.frame) {
      setPending({ ...correction, rolls });
      announce(`${ball}. Enter the next ball of this frame.`);
      return;
    }
    const played = correction ? bowler.game.withFrame(correction.frame, rolls) : after;
    const next = withBowler(match, index, { game: played });
    setPending(undefined);
    setLast({ match: next, words: `${bowler.name}: ${ball}` });
    change(next);
    announce(`${bowler.name}: ${ball}, score ${played.score}. ${turnInWords(next)}`);
  };

  function takeBack(): void {
    if (!correction) undo?.();
    else if (correction.rolls.length === 0) setPending(undefined);
    else setPending({ ...correction, rolls: correction.rolls.slice(0, -1) });
    announce("Undone.");
  }

  function correct(at: number, frame: number): void {
    setPending({ match, bowler: at, frame, rolls: [] });
    document.getElementById("pad")?.focus();
    announce(`Enter frame ${frame} again.`);
  }

  return (
    <>
      <div class="lane" onKeyDown={({ key }) => key === "Escape" && setPending(undefined)}>
        <Pad
          title={game.isComplete ? resultInWords(match) : bowler.name}
          isCorrection={correction !== undefined}
          game={game}
          lastBall={last?.match === match ? last.words : undefined}
          onRoll={bowl}
          onUndo={(correction ?? undo) && takeBack}
        >
          {correction && <button onClick={() => setPending(undefined)}>Cancel</button>}
          {game.isComplete && (
            <button class="primary" onClick={() => restart({ match, onChange: change })}>
              Bowl again
            </button>
          )}
          {!correction && !game.isComplete && (
            <p class="score">
              <span class="unseen">Score </span>
              {game.score}
            </p>
          )}
        </Pad>
        <div class="stack">
          {match.map((each, at) => (
            <Sheet
              key={at}
              {...each}
              activeFrame={at === index ? game.next?.frame : undefined}
              draft={correction?.bowler === at ? game.frames[correction.frame - 1] : undefined}
              onCorrect={(frame) => correct(at, frame)}
            />
          ))}
          <Setup match={match} onChange={change} />
        </div>
      </div>
      <Code lines={codeFor(bowler)} />
    </>
  );
}

function codeFor({ game }: Bowler): string[] {
  return [
    `import { Game } from "@kata/bowling";`,
    "",
    `const game = Game.parse(${literal(String(game))}, ${literal({ rules: game.rules })});`,
    `game.frames.map((frame) => frame.total); // ${literal(game.frames.map(({ total }) => total))}`,
    `game.maxScore; // ${game.maxScore}`,
    `game.next; // ${literal(game.next)}`,
  ];
}
