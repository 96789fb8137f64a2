import type { Combatant, Duel, Turn } from "@kata/characters";

const MOVES: Readonly<Record<string, string>> = { spell: "is under the spell", dodge: "dodges" };

export type Pair = readonly [Combatant, Combatant];

export function turnInWords({ attacker, move, lost }: Turn, pair: Pair): string {
  const defender = attacker === 0 ? 1 : 0;
  const answer = MOVES[move ?? ""] ?? `loses ${lost[defender]}`;
  const counter = lost[attacker] > 0 ? `hits back for ${lost[attacker]}` : "hits back in vain";
  return `${pair[attacker].name} attacks. ${pair[defender].name} ${answer}, and ${counter}.`;
}

export function endInWords({ winner, turns }: Duel): string {
  return `${winner ? `${winner.name} wins` : "A draw"} after ${turns.length} turns.`;
}
