import { stringify } from "csv-stringify/browser/esm/sync";
import type { Match } from "./match.ts";

/** The match as `kata bowling league` reads it. No name opens as a formula. */
export function csvOf(match: Match): string {
  const rows = match.map(({ name, game }) => [name, game.rules, String(game), game.score]);
  const options = { bom: true, escape_formulas: true, quoted_string: true };
  return stringify([["name", "rules", "marks", "score"], ...rows], options);
}
