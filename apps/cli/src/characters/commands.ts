import type { Command } from "commander";
import { examples, jsonOption, type JsonOption } from "../core/command.ts";
import type { Terminal } from "../core/terminal.ts";

const TYPES = "character, wizard or rogue";

export function addCharacters(kata: Command, terminal: Terminal): void {
  const characters = kata
    .command("characters")
    .description("Hear characters talk, and watch them duel.")
    .addHelpText("after", examples("characters duel wizard rogue", "characters tournament"));

  characters
    .command("talk")
    .description("Print a character's greeting.")
    .argument("<type>", TYPES)
    .argument("[name]", "the character's name (default: the type)")
    .addOption(jsonOption())
    .addHelpText("after", examples("characters talk wizard Merlin", "characters talk rogue"))
    .action(async (type: string, name: string | undefined, options: JsonOption) => {
      const { talk } = await import("./talk.ts");
      talk(type, name, options, terminal);
    });

  characters
    .command("duel")
    .description("Play a duel, turn by turn.")
    .argument("<first>", `who attacks first, as type or type:name; a type is ${TYPES}`)
    .argument("<second>", "the opponent, written the same way")
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples("characters duel wizard rogue", "characters duel rogue:Vex wizard:Merlin"),
    )
    .action(async (first: string, second: string, options: JsonOption) => {
      const { showDuel } = await import("./duel.ts");
      showDuel(first, second, options, terminal);
    });

  characters
    .command("tournament")
    .description("Let every type duel every other, and rank them.")
    .addOption(jsonOption())
    .addHelpText("after", examples("characters tournament", "characters tournament --json"))
    .action(async (options: JsonOption) => {
      const { showTournament } = await import("./tournament.ts");
      showTournament(options, terminal);
    });
}
