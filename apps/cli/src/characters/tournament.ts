import { tournament } from "@kata/characters";
import type { JsonOption } from "../core/command.ts";
import { table, titleRow } from "../core/table.ts";
import type { Terminal } from "../core/terminal.ts";
import { json } from "../core/text.ts";
import { characterOf, TYPES } from "./types.ts";

export function showTournament(options: JsonOption, terminal: Terminal): void {
  const entrants = [...TYPES.keys()].map((type) => [type, () => characterOf(type, type)] as const);
  const { results, ranking } = tournament(Object.fromEntries(entrants));
  if (options.json) {
    terminal.print(json({ results, ranking }));
    return;
  }

  const places = [
    titleRow(["Place", "Type", "Wins", "Draws", "Losses"], terminal),
    ...ranking.map(({ place, name, wins, draws, losses }) => [place, name, wins, draws, losses]),
  ];
  const duels = [
    titleRow(["First", "Second", "Winner", "Turns"], terminal),
    ...results.map(({ first, second, winner, turns }) => [first, second, winner ?? "draw", turns]),
  ];
  terminal.print(
    [...table(places, ["right", "left"]), "", ...table(duels, ["left", "left", "left"])].join("\n"),
  );
}
