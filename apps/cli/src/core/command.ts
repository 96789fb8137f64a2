import { Command, InvalidArgumentError, Option, type ParseOptionsResult } from "commander";

export interface JsonOption {
  readonly json?: boolean;
}

export function jsonOption(): Option {
  return new Option("--json", "print JSON, for programs");
}

export function csvOption(): Option {
  return new Option("--csv", "print CSV, for spreadsheets").conflicts("json");
}

/** An option with a few values, in any letter case. */
export function choiceOption(
  flags: string,
  description: string,
  choices: readonly string[],
): Option {
  const option = new Option(flags, description).choices(choices);
  const check = option.parseArg?.bind(option);
  return option.argParser((value) => check?.(value.toLowerCase(), value));
}

/** The end of a command's help. */
export function examples(...lines: readonly string[]): string {
  return ["", "Examples:", ...lines.map((line) => `  kata ${line}`)].join("\n");
}

/** Reads an option's value. `Number` alone would take "", "0x10" and "1e3". */
export function wholeNumber(text: string): number {
  if (!/^[+-]?\d{1,15}$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

/**
 * Adds a command whose arguments may start with a dash, as `-7` and `-1d4` do. Whatever `isText`
 * accepts is an argument, unless it is one of the command's options or an option's value. A bare
 * `--` that it does not accept ends the options, as usual.
 */
export function addTextCommand(
  parent: Command,
  name: string,
  isText: (word: string) => boolean,
): Command {
  const command = new TextCommand(name, isText).copyInheritedSettings(parent);
  parent.addCommand(command);
  return command;
}

class TextCommand extends Command {
  readonly #isText: (word: string) => boolean;

  constructor(name: string, isText: (word: string) => boolean) {
    super(name);
    this.#isText = isText;
  }

  override parseOptions(args: string[]): ParseOptionsResult {
    const [words, flags, rest]: [string[], string[], string[]] = [[], [], [...args]];
    for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
      const [flag, ...value] = word.split("=");
      const option = this.options.find(({ long }) => flag === long);
      if (option) {
        const values = value.length > 0 ? [value.join("=")] : takeValue(option, rest);
        // In `2d6 --vs 1d12 + 1`, the last words are the option's.
        while (option.variadic && words.length > 0 && this.#isWord(rest[0])) {
          values.push(...rest.splice(0, 1));
        }
        flags.push(values.length > 0 ? `${flag}=${values.join(" ")}` : word);
      } else if (this.#isWord(word)) words.push(word);
      else if (word === "--") words.push(...rest.splice(0));
      else flags.push(word);
    }
    return { operands: words, unknown: super.parseOptions(flags).unknown };
  }

  #isWord(word: string | undefined): boolean {
    if (word === undefined || word === "-h") return false;
    return word === "-" || !word.startsWith("-") || this.#isText(word);
  }
}

/** An optional value is a number, so that `--at-least 2d6` leaves the dice alone. */
function takeValue({ required, optional }: Option, rest: string[]): string[] {
  return rest.splice(0, Number(required || (optional && /^[+-]?[\d.]+$/.test(rest[0] ?? ""))));
}
