import { RULES, type Rules } from "@kata/bowling";
import { Option, type Command } from "commander";
import {
  addTextCommand,
  csvOption,
  examples,
  jsonOption,
  wholeNumber,
  type JsonOption,
} from "../core/command.ts";
import type { Terminal } from "../core/terminal.ts";

export interface ScoreOptions extends JsonOption {
  readonly rules: Rules;
}

export interface LeagueOptions extends ScoreOptions {
  readonly base: number;
  readonly percent: number;
  readonly cap?: number;
  readonly allowNegative?: boolean;
  readonly sheet?: string;
  readonly csv?: boolean;
}

/** Dashes and then a word with a letter that no mark has: not `--`, `-7` or `--X`. */
const OPTION = /^--?[a-z]*[a-eh-wyz]/i;

export function addBowling(kata: Command, terminal: Terminal): void {
  const bowling = kata
    .command("bowling")
    .description("Score a bowling game, or a league's season.")
    .addHelpText("after", examples("bowling score X 7/ 9-", "bowling league season.xlsx"));
  addScore(bowling, terminal);
  addLeague(bowling, terminal);
}

function addScore(bowling: Command, terminal: Terminal): void {
  addTextCommand(bowling, "score", (word) => !OPTION.test(word))
    .description("Draw a game's score sheet, finished or not.")
    .argument("<game...>", "marks such as X 7/ 9- F8 (8)1, pin counts, or - for standard input")
    .addOption(rulesOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        'bowling score "X X X 72 (8)/ F9 X 7/ 9- XX8"',
        "bowling score 10 7 3 9 0",
        "bowling score --rules candlepin X 541 7/",
      ),
    )
    .action(async (words: string[], options: ScoreOptions) => {
      const { showScore } = await import("./score.ts");
      await showScore(words, options, terminal);
    });
}

function addLeague(bowling: Command, terminal: Terminal): void {
  bowling
    .command("league")
    .description("Turn a league's spreadsheet into standings, and list its mistakes.")
    .argument("<file...>", "xlsx, CSV or TSV, or - for standard input")
    .option("--base <average>", "the average that gets no handicap", wholeNumber, 220)
    .option("--percent <n>", "how much of the gap to the base is made up", wholeNumber, 90)
    .option("--cap <pins>", "the highest handicap", wholeNumber)
    .option("--allow-negative", "let an average above the base cost pins")
    .addOption(rulesOption())
    .option("--sheet <name>", "read only this sheet of a workbook")
    .addOption(csvOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "bowling league season.xlsx",
        "bowling league week-*.csv --base 200 --percent 80",
        "bowling league season.xlsx --csv > standings.csv",
      ),
    )
    .action(async (files: string[], _: LeagueOptions, command: Command) => {
      const { showLeague } = await import("./league/show.ts");
      await showLeague(files, command, terminal);
    });
}

function rulesOption(): Option {
  return new Option("--rules <name>", "how to score").choices(RULES).default(RULES[0]);
}
