// Reads the values of options. Those that start with `add` may be given several times.
import { ABILITIES } from "@kata/dnd";
import { InvalidArgumentError } from "commander";
import { wholeNumber } from "../core/command.ts";

type Named = Readonly<Record<string, number>>;

const MAX_TIMES = 10_000;

export function times(text: string): number {
  const count = wholeNumber(text);
  if (count >= 1 && count <= MAX_TIMES) return count;
  throw new InvalidArgumentError(`It must be from 1 to ${MAX_TIMES}.`);
}

export function addText(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

/** `5,3,1` or `5 3 1`. */
export function addNumbers(text: string, earlier: readonly number[] = []): number[] {
  return [...earlier, ...itemsOf(text).map(wholeNumber)];
}

/** `str=3` or `str=3,dex=1`. */
export function addVariable(text: string, earlier: Named = {}): Named {
  return addNamed(text, earlier, (name) => name.replace(/^@/, ""));
}

/** `int=2,constitution=1`. */
export function addBoosts(text: string, earlier: Named = {}): Named {
  return addNamed(text.toLowerCase(), earlier, (name) => {
    const ability = ABILITIES.find((each) => name === each || name === each.slice(0, 3));
    if (ability) return ability;
    throw new InvalidArgumentError(`An ability is one of ${ABILITIES.join(", ")}.`);
  });
}

function addNamed(text: string, earlier: Named, keyOf: (name: string) => string): Named {
  return itemsOf(text).reduce((named, item) => {
    const [, name, value] = /^([^=]+)=(.*)$/.exec(item) ?? [];
    if (name === undefined || value === undefined) {
      throw new InvalidArgumentError("It must be a name and a number, as in str=2.");
    }
    const key = keyOf(name);
    if (Object.hasOwn(named, key)) throw new InvalidArgumentError(`${key} is given twice.`);
    return { ...named, [key]: wholeNumber(value) };
  }, earlier);
}

function itemsOf(text: string): string[] {
  return text.split(/[\s,]+/).filter((item) => item !== "");
}
