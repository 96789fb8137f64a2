import { RULES, type Rules } from "@kata/bowling";
import { Option, type Command } from "commander";
import { addTextCommand, examples, jsonOption, type JsonOption } from "../core/command.ts";
import type { Terminal } from "../core/terminal.ts";

export interface ScoreOptions extends JsonOption {
  readonly rules: Rules;
}

/** Dashes and then a word with a letter that no mark has: not `--`, `-7` or `--X`. */
const OPTION = /^--?[a-z]*[a-eh-wyz]/i;

export function addBowling(kata: Command, terminal: Terminal): void {
  const bowling = kata
    .command("bowling")
    .description("Score a bowling game, or a league's season.")
    .addHelpText("after", examples("bowling score X 7/ 9-", "bowling league season.xlsx"));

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

function rulesOption(): Option {
  return new Option("--rules <name>", "how to score").choices(RULES).default(RULES[0]);
}
