import { BowlingError } from "@kata/bowling";
import { handicap } from "@kata/bowling/league";
import type { Command } from "commander";
import { BadInput } from "../../core/errors.ts";
import type { Terminal } from "../../core/terminal.ts";
import { counted, json, printable } from "../../core/text.ts";
import type { LeagueOptions } from "../commands.ts";
import { describePlace } from "./place.ts";
import { standingsCsv, standingsTable } from "./report.ts";
import { readSeason, type SheetCount } from "./season.ts";

export async function showLeague(
  files: readonly string[],
  command: Command,
  terminal: Terminal,
): Promise<void> {
  const options = checkedOptions(command);
  const { bowlers, problems, sheets } = await readSeason(files, options, terminal);
  if (bowlers.length + problems.length === 0) throw new BadInput("There are no games to read.");

  if (options.json) {
    const { base, percent } = options;
    const lines = bowlers.map(({ name, ...rest }) => ({
      name,
      games: rest.scores.length,
      ...rest,
    }));
    terminal.print(json({ base, percent, bowlers: lines, problems, sheets }));
  } else if (options.csv) {
    terminal.print(standingsCsv(bowlers));
  } else if (bowlers.length > 0) {
    terminal.print(standingsTable(bowlers, options, terminal));
  }

  for (const note of notesOn(sheets)) terminal.tell(note);
  if (problems.length > 0) {
    const lines = problems.map(
      (it) => `${describePlace(it)}, row ${it.row}: ${printable(it.message)}`,
    );
    throw new BadInput(`${counted(problems.length, "problem")}:\n${lines.join("\n")}`);
  }
}

/** Where a workbook has several sheets, one may be skipped, or may repeat the games of another. */
function notesOn(sheets: readonly SheetCount[]): string[] {
  const filled = sheets.filter(({ sheet, games }) => sheet !== null && games !== 0);
  const isOneOfSeveral = (one: SheetCount): boolean =>
    one.games === null || filled.some((other) => other !== one && other.file === one.file);
  return filled.filter(isOneOfSeveral).map(({ games, ...place }) => {
    const note =
      games === null ? "No scores here, so it is skipped" : `${counted(games, "game")} counted`;
    return `${describePlace(place)}: ${note}.`;
  });
}

/** The library knows which handicaps make sense. A bad one is bad usage, before any file is read. */
function checkedOptions(command: Command): LeagueOptions {
  const options = command.opts<LeagueOptions>();
  const { base, percent, cap } = options;
  try {
    handicap(0, { base, percent, cap });
  } catch (error) {
    if (!(error instanceof BowlingError)) throw error;
    command.error(`error: ${error.message}`);
  }
  return options;
}
