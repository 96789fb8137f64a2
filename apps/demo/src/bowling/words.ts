// The scoreboard in words, for screen readers.
import type { Ball, Frame } from "@kata/bowling";
import { leadersOf, turnOf, type Match } from "./match.ts";

const SYMBOLS: Readonly<Record<string, string>> = {
  X: "strike",
  "/": "spare",
  "-": "miss",
  F: "foul",
};

export function ballInWords({ symbol, split }: Ball): string {
  return (SYMBOLS[symbol] ?? symbol) + (split ? " split" : "");
}

export function frameInWords({ number, balls, total }: Frame): string {
  const thrown = balls.map(ballInWords).join(", ") || "not bowled";
  return `Frame ${number}: ${thrown}${total === null ? "" : `, total ${total}`}`;
}

export function resultInWords(match: Match): string {
  const leaders = leadersOf(match);
  const names = new Intl.ListFormat("en").format(leaders.map(({ name }) => name));
  const verb = leaders.length > 1 ? "tie at" : match.length > 1 ? "wins with" : "finishes with";
  return `${names} ${verb} ${leaders[0]?.game.score ?? 0}.`;
}

export function turnInWords(match: Match): string {
  const bowler = match[turnOf(match)];
  if (!bowler?.game.next) return resultInWords(match);
  return `Next: ${bowler.name}, frame ${bowler.game.next.frame}, ball ${bowler.game.next.ball}.`;
}
