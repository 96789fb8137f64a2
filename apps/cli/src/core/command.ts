import { Command, InvalidArgumentError, Option, type ParseOptionsResult } from "commander";

export interface JsonOption {
  readonly json?: boolean;
}

export function jsonOption(): Option {
  return new Option("--json", "print JSON, for programs");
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
      const option = this.options.find(({ long, short }) => word === long || word === short);
      if (option) flags.push(word, ...rest.splice(0, option.required ? 1 : 0));
      else if (word === "-h") flags.push(word);
      else if (word === "-" || !word.startsWith("-") || this.#isText(word)) words.push(word);
      else if (word === "--") words.push(...rest.splice(0));
      else flags.push(word);
    }
    return { operands: words, unknown: super.parseOptions(flags).unknown };
  }
}
