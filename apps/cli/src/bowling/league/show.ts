import { BowlingError } from "@kata/bowling";
import { handicap } from "@kata/bowling/league";
import type { Command } from "commander";
import { BadInput } from "../../core/errors.ts";
import type { Terminal } from "../../core/terminal.ts";
import { counted, json, printable } from "../../core/text.ts";
import type { LeagueOptions } from "../commands.ts";
import { standingsCsv, standingsTable } from "./report.ts";
import { describePlace, readSeason } from "./season.ts";

export async function showLeague(
  files: readonly string[],
  command: Command,
  terminal: Terminal,
): Promise<void> {
  const options = checkedOptions(command);
  const { bowlers, problems, skipped } = await readSeason(files, options, terminal);
  if (bowlers.length + problems.length === 0) throw new BadInput("There are no games to read.");

  if (options.json) {
    const { base, percent } = options;
    const lines = bowlers.map(({ name, ...rest }) => ({
      name,
      games: rest.scores.length,
      ...rest,
    }));
    terminal.print(json({ base, percent, bowlers: lines, problems, skipped }));
  } else if (options.csv) {
    terminal.print(standingsCsv(bowlers));
  } else if (bowlers.length > 0) {
    terminal.print(standingsTable(bowlers, options, terminal));
  }

  for (const place of skipped)
    terminal.tell(`${describePlace(place)}: No scores here, so it is skipped.`);
  if (problems.length > 0) {
    const lines = problems.map(
      (it) => `${describePlace(it)}, row ${it.row}: ${printable(it.message)}`,
    );
    throw new BadInput(`${counted(problems.length, "problem")}:\n${lines.join("\n")}`);
  }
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
