import { RULES } from "@kata/bowling";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { announce } from "../ui/announce.tsx";
import { Button } from "../ui/button.tsx";
import { named, Select } from "../ui/choices.tsx";
import { CopyLink } from "../ui/copy-link.tsx";
import { download } from "../ui/download.ts";
import { Notice } from "../ui/notice.tsx";
import { linkTo } from "./format.ts";
import {
  isStarted,
  MOST_BOWLERS,
  restarted,
  rulesOf,
  withBowler,
  withNewBowler,
  type Bowler,
  type Match,
} from "./match.ts";
import { PasteMarks } from "./paste-marks.tsx";

interface Props {
  readonly match: Match;
  readonly onChange: (match: Match) => void;
}

/** Everything about a match but its balls. */
export function Setup({ match, onChange }: Props): VNode {
  const [problem, setProblem] = useState<string>();

  function downloadCsv(): void {
    const isOver = match.every(({ game }) => game.isComplete);
    setProblem(
      isOver ? undefined : "The file has unfinished games, which a league will not count.",
    );
    import("./csv.ts").then(
      ({ csvOf }) => download("bowling.csv", "text/csv", csvOf(match)),
      () => setProblem("The download did not load. Check the connection, and reload."),
    );
  }

  return (
    <section class="card stack setup" aria-labelledby="setup-title">
      <h2 id="setup-title">Bowlers and rules</h2>
      <Names match={match} onChange={onChange} />
      <div class="row">
        <Select
          label={isStarted(match) ? "Rules (set until a new game)" : "Rules"}
          value={rulesOf(match)}
          options={named(RULES)}
          disabled={isStarted(match)}
          onChange={(rules) => onChange(restarted(match, rules))}
        />
        <Button onClick={isStarted(match) && (() => restart({ match, onChange }))}>New game</Button>
        <CopyLink hash={linkTo(match)} />
        <Button onClick={isStarted(match) && downloadCsv}>Download CSV</Button>
      </div>
      <Notice text={problem} />
      <PasteMarks match={match} onChange={onChange} />
    </section>
  );
}

export function restart({ match, onChange }: Props): void {
  if (!confirm("Clear all scores and start a new game?")) return;
  onChange(restarted(match));
  announce("New game.");
}

function Names({ match, onChange }: Props): VNode {
  function remove({ name, game }: Bowler, index: number): void {
    if (game.rolls.length > 0 && !confirm(`Remove ${name} and their scores?`)) return;
    onChange(match.toSpliced(index, 1));
    announce("Bowler removed. Undo brings them back.");
  }
  return (
    <div class="names">
      {match.map(({ name, game }, at) => (
        <div key={at} class="name">
          <input
            aria-label={`Name of bowler ${at + 1}`}
            value={name}
            maxLength={40}
            onChange={({ currentTarget }) =>
              onChange(withBowler(match, at, { name: currentTarget.value.trim() || name }))
            }
          />
          <Button
            class="quiet"
            aria-label={`Remove ${name}`}
            onClick={match.length > 1 && (() => remove({ name, game }, at))}
          >
            ×
          </Button>
        </div>
      ))}
      <Button onClick={match.length < MOST_BOWLERS && (() => onChange(withNewBowler(match)))}>
        Add a bowler
      </Button>
    </div>
  );
}
